import iconv from "iconv-lite";
import { MAX_LIST_BYTES, MAX_LIST_ENTRIES } from "../../../src/words/import";
import { read, refusalOf, summary } from "./reading";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

test.each([
  ["utf-8", true, "café", undefined],
  ["utf-16le", true, "café", undefined],
  ["utf-16be", true, "café", undefined],
  ["utf-16le", false, "ёжик", undefined],
  ["utf-16be", false, "café", undefined],
  ["utf-32le", true, "café", undefined],
  ["windows-1252", false, "cœur", undefined],
  ["windows-1251", false, "ёжик", "ru"],
  ["windows-1250", false, "żółw", "pl"],
])("%s (BOM: %s) is read and named", async (encoding, addBOM, word, language) => {
  const list = await read(iconv.encode(`${word}\r\nox\r\n`, encoding, { addBOM }), { language });
  expect(summary(list)).toBe(`${word.toUpperCase().replace("Œ", "OE")} / OX`);
  expect(list.readAs.encoding).toBe(encoding);
});

test("the report accounts for every row", async () => {
  const rows = ['Pets,cat,"it\npurrs"', "", "pets,CAT,", "Pets,42,", "Pets,,x", "Pets,a_b,"];
  const faults = ["Pets,d\0g,", `Pets,${"o".repeat(201)},`, `${"P".repeat(61)},emu,`, "PETS,ox,"];
  const list = await read(["Topic,Word,Hint", ...rows, ...faults].join("\n"));
  expect(summary(list)).toBe("CAT [Pets] (it purrs) / OX [Pets]");
  expect(list).toMatchObject({
    categories: ["Pets"],
    duplicates: 1,
    skippedCount: 6,
    warnings: [],
  });
  expect(list.readAs).toEqual({
    encoding: "utf-8",
    separator: ",",
    columns: ["category", "answer", "clue"],
  });
  expect(list.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    "6 It has no letter.",
    "7 It has no answer.",
    '8 It has a "_", which stands for a hidden letter.',
    "9 It has a control character.",
    "10 It is longer than 200 characters.",
    "11 Its category is longer than 60 characters.",
  ]);
});

test("a damaged line of UTF-8 is skipped, and spoils no other", async () => {
  const list = await read(Buffer.concat([Buffer.from("café\n"), Buffer.from("ni\xf1o", "latin1")]));
  expect(summary(list)).toBe("CAFÉ");
  expect(list.skipped).toMatchObject([{ line: 2, reason: expect.stringContaining("damaged") }]);
});

test("JSON has line numbers too", async () => {
  const { skipped } = await read('[\n"cat",\ntrue\n]');
  expect(skipped).toEqual([{ line: 3, text: "true", reason: "It is not text." }]);
});

test("only the first 100 skipped lines are shown", async () => {
  const list = await read(`cat\n${lines(150, String)}`);
  expect([list.skippedCount, list.skipped.length]).toEqual([150, 100]);
});

test.each([
  ["catdogemu", /--data-binary/],
  ["cat\ncat\ncat\ncat", /3 duplicates/],
  ["cat\nniño", /language=/],
  ["cat\ncafÃ©", /garbled/],
  ["word\ncat", /header=false/],
  ["Week 3\ncat\ndog", /title/],
  ["Animals\ncat,purrs\ndog,barks", /title/],
  ["cat: purrs\ndog: barks", /separator=none/],
  ["Easy come, easy go\nNo pain, no gain", /kept whole/],
  ['"cat\ndog', /Line 1 has a quote/],
  ['"cat\ndog"\nemu', /several lines/],
  ["word,hint,colour\ncat,purrs,black", /left out: colour/],
  ["it purrs softly,cat\nit barks loudly,dog", /columns=answer,clue/],
  [`cat,${"purr ".repeat(50)}\ndog,barks`, /cut to 200/],
])("%j warns of %s", async (file, warning) => {
  expect((await read(file)).warnings).toContainEqual(expect.stringMatching(warning));
});

test.each([
  ["", /empty/],
  [" \n# nothing\n", /no words/],
  ["word,hint\n", /no words/],
  ["1\n2", /no letter/],
  ["ant,bee,cow\ndoe,eel,fox", /columns=answer,clue,category/],
  ["PK\x03\x04xl/", /workbook/],
  ["\xd0\xcf\x11\xe0", /workbook/],
  ["%PDF-1.7", /PDF/],
  ["\x89PNG\r\n", /image/],
  ["\x1f\x8b\x08", /archive/],
  ["{\\rtf1 cat}", /RTF/],
  ["<!DOCTYPE html><p>cat", /HTML/],
  ["\x01\x02\x03\x04\x05cat", /binary/],
  ["\xea\xee\xf8\xea\xe0\n\xe4\xee\xec", /language=/],
  ['["cat",\n"dog"', /JSON is broken on line 2/],
  ['["cat",,]', /JSON is broken/],
  ["['cat']", /JSON is broken/],
  ["[".repeat(40), /nested too deeply/],
])("%j is refused with %s", async (file, cause) => {
  const detail = expect.stringMatching(cause);
  expect(await refusalOf(Buffer.from(file, "latin1"))).toMatchObject({
    refused: "unreadable-list",
    detail,
  });
});

test.each([
  [{ columns: "word" }, "/query/columns"],
  [{ columns: "clue" }, "/query/columns"],
  [{ columns: "answer,clue,clue" }, "/query/columns"],
  [{ columns: "answer,clue", separator: "none" }, "/query/columns"],
  [{ separator: "semicolons" }, "/query/separator"],
  [{ separator: "\n" }, "/query/separator"],
])("%j is refused at %s", async (options, path) => {
  expect(await refusalOf("cat", options)).toMatchObject({
    refused: "invalid-request",
    errors: [{ path }],
  });
});

test("a list may reach its limits, and not pass them", async () => {
  const full = lines(MAX_LIST_ENTRIES, (index) => `w${index}`);
  expect((await read(full)).entries).toHaveLength(MAX_LIST_ENTRIES);
  expect((await refusalOf(`${full}\nmore`)).refused).toBe("limit-reached");
  expect((await refusalOf(Buffer.alloc(MAX_LIST_BYTES + 1, "a"))).refused).toBe("too-large");
  const categories = await refusalOf(
    `word,topic\n${lines(1001, (index) => `w${index},t${index}`)}`,
  );
  expect(categories.detail).toMatch(/1,000 categories.*columns=/);
});

test.each([
  ["koi8-r", "ёжик", { charset: "KOI8-R" }],
  ["windows-1250", "żółw", { charset: "windows-1250", language: "es" }],
  ["utf-8", "żółw", { charset: "windows-1251" }],
  ["windows-1252", "café", { charset: "utf-8" }],
  ["windows-1252", "l’été", { charset: "iso-8859-1" }],
  ["windows-1252", "café", { charset: "no-such-thing" }],
  ["big5", "貓", { language: "zh-TW" }],
])("%s with %s is read, given %j", async (encoding, word, options) => {
  const list = await read(iconv.encode(`${word}\nox\n`, encoding), options);
  expect([summary(list), list.readAs.encoding]).toEqual([`${word.toUpperCase()} / OX`, encoding]);
});

test.each(["utf-8", "windows-1252"])(
  "an accent at the end of long %s is seen",
  async (encoding) => {
    const list = await read(iconv.encode(`${"catamaran\n".repeat(30_000)}café\n`, encoding));
    expect(summary(list)).toBe("CATAMARAN / CAFÉ");
  },
);

test("a column that only one row of a long file fills is read", async () => {
  const { entries } = await read(
    lines(3000, (index) => `w${index},${index === 2345 ? "rare" : ""}`),
  );
  expect(entries[2345]).toMatchObject({ clue: "rare" });
});

test("duplicates don't count toward the limit", async () => {
  const list = await read("ox\nemu\nyak\n".repeat(140_000));
  expect([summary(list), list.duplicates]).toEqual(["OX / EMU / YAK", 419_997]);
});
