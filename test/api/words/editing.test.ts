import iconv from "iconv-lite";
import { DAY_MS } from "../../../src/domain/calendar";
import { purgeSome } from "../../support/chores";
import { startParlor } from "../../support/parlor";
import {
  badFields,
  drawnAnswer,
  followHints,
  madeUpWords,
  outcome,
  pagesOf,
  play,
  times,
  upload,
} from "../../support/playing";
import { workbook } from "../../support/workbook";

const CSV =
  'word,category,clue\ncomet,Space,=ice\nmonsoon season,Weather,\ncafé,,"hot, ""black"""\n';

let api, ada;
let clock = Date.parse("2030-03-04T05:06:07.089Z");
beforeAll(async () => {
  api = await startParlor({ now: () => clock });
});
beforeEach(async () => {
  ada = await api.newPlayer("Ada");
});

const pathOf = ({ id }) => `/word-lists/${id}`;
const entriesOf = async (list) => (await pagesOf(ada, `${pathOf(list)}/entries?limit=100`)).flat();
const answersOf = ({ sample }) => sample.map(({ answer }) => answer);
const preview = (file, query = "", headers?) =>
  ada.post(`/word-lists/preview${query}`, file, headers);
const replace = (list, file, query = "") => ada.send("PUT", pathOf(list) + query, file);

async function revisionsADayLater({ id }) {
  clock += DAY_MS;
  while (await purgeSome(api.parlor, null));
  const sql = "SELECT DISTINCT list_id FROM word_list_entries WHERE list_id LIKE ?";
  return (await api.parlor.db.read(sql, [`${id}%`])).length;
}

describe("a report", () => {
  test("has the time, a sample, the first rows, and what each game can play", async () => {
    const words = ["Word", "ox", "w".repeat(15), "red fox", ...madeUpWords(30)];
    const list = await upload(ada, words.join("\n"));
    expect(list).toMatchObject({
      createdAt: new Date(clock).toISOString(),
      playable: { hangman: 33, "wheel-of-fortune": 32, lingo: 30 },
      rows: words.slice(0, 5).map((word) => [word]),
      sample: (await entriesOf(list)).slice(0, 20),
    });
    expect(list).toMatchObject((await api.get(pathOf(list))).body);
  });

  test("offers a retry that reads damaged UTF-8 as UTF-8", async () => {
    const file = Buffer.concat([Buffer.from("café\n"), Buffer.from("ni\xf1o\nox\n", "latin1")]);
    const [{ retry }] = (await preview(file)).body.doubts;
    const list = await upload(ada, file, `?${new URLSearchParams(retry)}`);
    expect(answersOf(list)).toEqual(["CAFÉ", "OX"]);
  });

  test("is the same in a preview, which stores nothing", async () => {
    const { status, body } = await preview(CSV, "?name=Sky");
    expect((await ada.get("/me/word-lists")).body.items).toEqual([]);
    const { id, createdAt, ...report } = await upload(ada, CSV, "?name=Sky");
    expect([status, body]).toEqual([200, report]);
  });

  test("has doubts whose retry is the query of the other reading, also in a refusal", async () => {
    const again = async (file, { doubts }) =>
      answersOf((await preview(file, `?${new URLSearchParams(doubts.at(-1).retry)}`)).body);
    const pairs = "English,Spanish\ndog,perro\n";
    const spanish = (await preview(pairs, "?language=Spanish")).body;
    expect([spanish.language, answersOf(spanish)]).toEqual(["es", ["PERRO"]]);
    expect(await again(pairs, spanish)).toEqual(["DOG"]);

    const unclear = "ant,bee,cow\ndoe,eel,fox";
    const { body } = await preview(unclear);
    expect(body).toMatchObject({
      code: "unreadable-list",
      rows: [
        ["ant", "bee", "cow"],
        ["doe", "eel", "fox"],
      ],
    });
    expect(await again(unclear, body)).toEqual(["ANT", "DOE"]);
  });

  test.each([
    ["Deutsch", "de"],
    ["francais", "fr"],
    ["inglés", "en"],
    ["pt-br", "pt-BR"],
  ])("takes language=%s as %s", async (name, tag) => {
    expect((await preview(CSV, `?language=${encodeURIComponent(name)}`)).body.language).toBe(tag);
  });

  test("follows the sheet, and the charset of the content type", async () => {
    const book = workbook({ Pets: [["cat"], ["dog"]], Trees: [["oak"], ["elm"]] });
    expect(answersOf((await preview(book, "?sheet=Trees")).body)).toEqual(["OAK", "ELM"]);
    expect(badFields(await preview(book, "?sheet=Fish"))).toEqual(["/query/sheet"]);
    const headers = { "Content-Type": 'text/csv; charset="KOI8-R"' };
    expect(answersOf((await preview(iconv.encode("кот\n", "koi8-r"), "", headers)).body)).toEqual([
      "КОТ",
    ]);
  });
});

describe("changing a list", () => {
  test("PATCH renames it, and only its owner may change it", async () => {
    const list = await upload(ada, CSV);
    const { body } = await ada.send("PATCH", pathOf(list), { name: " Sky " });
    expect(body).toMatchObject({ id: list.id, name: "Sky", count: 3 });
    expect(badFields(await ada.send("PATCH", pathOf(list), { name: null }))).toEqual([
      "/body/name",
    ]);
    const bob = await api.newPlayer("Bob");
    for (const [method, sent] of [
      ["PATCH", { name: "Mine" }],
      ["PUT", "ox\n"],
    ]) {
      expect(outcome(await bob.send(method, pathOf(list), sent))).toBe("403 forbidden");
      expect(outcome(await ada.send(method, "/word-lists/none", sent))).toBe("404 not-found");
    }
    expect((await api.get(pathOf(list))).body).toEqual(body);
  });

  test("PUT keeps its id, name, language and time, and a refused one changes nothing", async () => {
    const list = await upload(ada, CSV, "?name=Sky&language=tr");
    clock += 1000;
    expect(outcome(await replace(list, "123\n"))).toBe("422 unreadable-list");
    expect(await entriesOf(list)).toEqual(list.sample);
    const { id, name, language, createdAt } = list;
    const { body } = await replace(list, "iki\nbir\n");
    expect(body).toMatchObject({ id, name, language, createdAt, count: 2, categories: [] });
    expect(body).toMatchObject((await api.get(pathOf(list))).body);
    expect((await entriesOf(list)).map(({ answer }) => answer)).toEqual(["İKİ", "BİR"]);
    await replace(list, "uno\n", "?name=Uno&language=es");
    expect((await api.get(pathOf(list))).body).toMatchObject({ name: "Uno", language: "es" });
  });

  test.each(["json", "csv"])("PUT takes back the %s that entries gave", async (format) => {
    const list = await upload(ada, CSV, "?language=fr");
    const { text } = await ada.get(`${pathOf(list)}/entries?format=${format}`);
    expect((await replace(list, text)).body).toMatchObject({ sample: list.sample, doubts: [] });
  });

  test("the CSV holds every page, and a cursor doesn't outlive its entries", async () => {
    const list = await upload(ada, madeUpWords(450).join("\n"));
    const { nextCursor } = (await ada.get(`${pathOf(list)}/entries`)).body;
    await replace(list, madeUpWords(451).join("\n"));
    const stale = await ada.get(`${pathOf(list)}/entries?cursor=${nextCursor}`);
    expect(badFields(stale)).toEqual(["/query/cursor"]);
    const { text } = await ada.get(`${pathOf(list)}/entries?format=csv`);
    expect(text.trimEnd().split("\r\n").slice(1)).toEqual(
      madeUpWords(451).map((word) => `${word},,`),
    );
  });

  test("a running game keeps its entries, on any process, and its rematch takes the new ones", async () => {
    const list = await upload(ada, "older\n");
    await replace(list, "zorbl\nzarbl\nzirbl\n");
    const game = await api.start("lingo", { wordListId: list.id });
    await replace(list, "niños\n", "?language=es");
    expect(await drawnAnswer(api, "lingo", { wordListId: list.id })).toBe("NIÑOS");
    expect(await revisionsADayLater(list)).toBe(2);

    const other = await startParlor({ database: api.database, now: () => clock });
    expect((await followHints(other, game)).state.answer).toMatch(/^Z.RBL$/);
    await other.stop();
    expect(await revisionsADayLater(list)).toBe(1);
    const next = await play(api, await play(api, game, "rematch"), "quit");
    expect([next.state.answer, next.options.language]).toEqual(["NIÑOS", "es"]);
  });

  test("of replacements that race one stays whole, and a deleted player leaves no entries", async () => {
    const list = await upload(ada, CSV);
    const other = await startParlor({ database: api.database, now: () => clock });
    const headers = { Authorization: `Bearer ${ada.token}` };
    const replies = await times(4, (n) =>
      [api, other][n % 2].send("PUT", pathOf(list), madeUpWords(n + 2).join("\n"), headers),
    );
    await other.stop();
    expect(replies.map(outcome)).toEqual(Array(4).fill("200"));
    expect(await revisionsADayLater(list)).toBe(1);
    expect(await entriesOf(list)).toHaveLength((await api.get(pathOf(list))).body.count);
    await ada.delete("/me");
    expect(await revisionsADayLater(list)).toBe(0);
  });
});
