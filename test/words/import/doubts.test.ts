import iconv from "iconv-lite";
import type { Doubt } from "../../../src/domain/refusal";
import { read, refusalOf, summary } from "./reading";

const LETTER = `Dear families,

Next week the class will walk to the library on Tuesday.
Please send a coat and a packed lunch with your child.
Thank you`;

function retried(file: string, { retry }: Doubt) {
  expect(retry).not.toBeNull();
  return read(file, { ...retry, header: retry.header && retry.header === "true" });
}

test.each([
  ["dog,perro\ncat,gato", "column-order", "PERRO (dog) / GATO (cat)"],
  ["English,Spanish\ndog,a big perro", "column-order", "A BIG PERRO (dog)"],
  ["a big cat,lion\na big dog,wolf", "column-order", "A BIG CAT (lion) / A BIG DOG (wolf)"],
  ["Apollo 13\nCatch 22", "separator", "APOLLO 13 / CATCH 22"],
  ["Easy come, easy go\nNo pain, no gain", "separator", "EASY COME (easy go) / NO PAIN (no gain)"],
  ["ant, bee, cow, doe\neel, fox, gnu", "separator", "ANT, BEE, COW, DOE / EEL, FOX, GNU"],
  ["Lights, camera, action", "one-line", "LIGHTS, CAMERA, ACTION"],
  ["Nature\nPets:\ncat\ndog\nTrees:\noak", "title", "CAT [Pets] / DOG [Pets] / OAK [Trees]"],
  ["word\ncat", "header", "WORD / CAT"],
  ["Week 3\ncat\ndog", "title", "WEEK 3 / CAT / DOG"],
  ["Animals\ncat,purrs\ndog,barks", "title", "CAT (purrs) / DOG (barks)"],
  ["Up (2009)\nJaws", "notes", "UP (2009) / JAWS"],
  ["sıra\nsira", "language", "SIRA / SİRA"],
  ["word,hint,colour\ncat,purrs,black", "columns-left-out", "CAT [black] (purrs)"],
])("%j raises the doubt %s, whose retry gives %s", async (file, code, expected) => {
  const doubt = (await read(file)).doubts.find((one) => one.code === code);
  expect(doubt.message).not.toMatch(/\w=|curl/);
  expect(summary(await retried(file, doubt))).toBe(expected);
});

test.each([
  [LETTER, "not-words"],
  ["cat\nA pet that purrs\ndog\nIt barks at night\nfox\nA red animal", "not-words"],
  ["Q: What pet purrs?\nA: cat\nQ: What pet barks?\nA: dog\nQ: What is red?\nA: fox", "not-words"],
  ["x = f(a);\nif (x) { y++; }\nreturn y;", "not-words"],
  ["cat\n#blessed\ndog", "comment"],
  ["## Pets\ncat\n## Fish\n## Trees\noak", "comment"],
  ["word,hint\ncat,purrs\n,barks\n,lows", "empty-cells"],
  ["cat,purrs,,\ndog,,barks,\nox,,,lows\nemu,,,", "empty-cells"],
  ["Topic,Word\nPets,cat\nPets,dog,barks", "extra-cells"],
  ["Pets,cat\nPets,dog\nPets,Route,66", "columns-left-out"],
  ['{"items": [{"answer": "cat"}], "nextCursor": "20"}', "field-left-out"],
])("%j raises the doubt %s", async (file, code) => {
  expect((await read(file)).doubts).toContainEqual(expect.objectContaining({ code }));
});

test.each([
  ["a stray symbol", "badger •"],
  ["a comma", "doughnut, donut"],
  ["a number", "page 2"],
  ["a Cyrillic letter", "c\u043ew"],
  ["another script", "кошка"],
  ["a sentence", "learn these by next friday"],
])("an entry with %s among single words is named", async (_, odd) => {
  const { doubts } = await read(`cat\ndog\n${odd}\nfox\nhen`);
  const message = expect.stringContaining(`"${odd.toUpperCase()}" on line 3`);
  expect(doubts).toEqual([{ code: "odd-entry", message, retry: null }]);
});

test.each([
  ["perro\ngato\nvaca\ncaballo", { language: "es" }],
  ["table\nchat\npain\nchien\nmaison", { language: "fr" }],
  ["Hund\nKatze\nPferd", { language: "de" }],
  ["γάτα\nσκύλος", { language: "el" }],
  ["кошка\nсобака", { language: "ru" }],
  ["kissa\nkoira\nhevonen", null],
])("%j is doubted as English, with the retry %j", async (file, retry) => {
  expect((await read(file)).doubts).toMatchObject([{ code: "language", retry }]);
  expect((await read(file, { language: "en" })).doubts).toEqual([]);
});

test("a file in which nothing was found is offered a reading that works", async () => {
  const file = "Word,Hint\n1,cat\n2,dog";
  const { detail, doubts } = await refusalOf(file);
  expect(detail).toMatch(/no letter.*columns=-,answer/);
  expect(summary(await retried(file, doubts.at(-1)))).toBe("CAT / DOG");
});

test("a quiz whose key points to no choice is refused for that", async () => {
  const { detail } = await refusalOf("Question,Answer 1,Answer 2,Correct\nPet?,cat,elk,3");
  expect(detail).toMatch(/points to a choice that is empty or missing/);
});

test.each([
  "cat\ndog\nred fox",
  "cat\ndog\ncafé\nhorse\njack-o'-lantern",
  "# Nature\n## Pets\n- cat\n- dog\n## Trees\n- oak",
  "Good morning\nWell, well, well\nHow are you?\nSee you soon\nThank you",
  "word,hint\ncat,purrs",
  "glacier\ta river of ice\ndelta\twhere a river ends",
  "Look before you leap\nThe early bird catches the worm",
  '{"items": [{"answer": "CAT (PET)", "category": null, "clue": null}], "nextCursor": null}',
])("%j raises no doubt", async (file) => {
  expect((await read(file)).doubts).toEqual([]);
});

const damaged = (before: string, after: string) =>
  Buffer.concat([Buffer.from(before), Buffer.from([0xff]), Buffer.from(after)]);

test("UTF-8 with a damaged byte is named as such, and its retry loses only that line", async () => {
  const file = damaged("café\nna", "ve\nüber\n");
  const [doubt] = (await read(file)).doubts;
  expect(doubt.message).toMatch(/UTF-8 with a damaged character/);
  const list = await read(file, doubt.retry);
  expect([summary(list), list.skippedCount]).toEqual(["CAFÉ / ÜBER", 1]);
});

test("so is one in another alphabet, which is refused", async () => {
  const file = damaged("кошка\nсобака\nло", "шадь\n");
  const { detail, doubts } = await refusalOf(file);
  expect(detail).toMatch(/encoding=utf-8/);
  expect(doubts[0].message).toMatch(/UTF-8 with a damaged character/);
  expect(summary(await read(file, doubts[0].retry))).toBe("КОШКА / СОБАКА");
});

test.each([
  ["windows-1251", "кошка\nсобака\n", "КОШКА / СОБАКА"],
  [
    "gbk",
    "window\t窗户\nteacher\t老师\nlibrary\t图书馆\n",
    "WINDOW (窗户) / TEACHER (老师) / LIBRARY (图书馆)",
  ],
])("%s with no language named is offered as a retry", async (encoding, text, expected) => {
  const file = iconv.encode(text, encoding);
  const { doubts } = await read(file).catch(() => refusalOf(file));
  expect(summary(await read(file, doubts[0].retry))).toBe(expected);
});

test("a code page is not taken for damaged UTF-8", async () => {
  const [doubt] = (await read(Buffer.from("café\nniño\n", "latin1"))).doubts;
  expect(doubt).toMatchObject({ code: "encoding", retry: null });
});

test.each(["klingon", "hex", "base-64", ""])("encoding=%s is refused", async (encoding) => {
  expect((await refusalOf("cat", { encoding })).errors).toMatchObject([
    { path: "/query/encoding" },
  ]);
});

test("a trial stops at enough entries, so that doubts don't multiply a long file's time", async () => {
  expect(summary(await read("cat\ndog\nemu", { enough: 2 }))).toBe("CAT / DOG");
  const long = Array.from({ length: 6000 }, (_, at) => `a${at},b${at}`).join("\n");
  const { entries, doubts } = await read(long);
  expect(entries).toHaveLength(6000);
  expect(doubts.map(({ retry }) => retry)).toContainEqual({ columns: "clue,answer" });
});

test("a retry keeps what was already settled", async () => {
  const { doubts } = await read("dog;perro\ncat;gato", { language: "es", separator: ";" });
  expect(doubts[0].retry).toEqual({ language: "es", separator: ";", columns: "clue,answer" });
});

test.each([3, 1200])(
  "a refusal of %i unclear rows shows them, and its retries work",
  async (count) => {
    const file = Array.from({ length: count }, (_, at) => `a${at},b${at},c${at}`).join("\n");
    const refusal = await refusalOf(file);
    expect(refusal.rows[0]).toEqual(["a0", "b0", "c0"]);
    const counts = [];
    for (const doubt of refusal.doubts) counts.push((await retried(file, doubt)).entries.length);
    expect(counts).toEqual([3 * count, count]);
  },
);
