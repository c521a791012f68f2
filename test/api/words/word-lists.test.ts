import { DAY_MS } from "../../../src/domain/calendar";
import { purgeSome } from "../../support/chores";
import { startParlor } from "../../support/parlor";
import {
  badFields,
  drawnAnswer,
  followHints,
  guessEach,
  hintFor,
  madeUpWords,
  outcome,
  pagesOf,
  play,
  times,
  upload,
  WORD_GAMES,
} from "../../support/playing";
import { storesAnyOf } from "../../support/queries";

const CSV =
  "word,category,clue\ncomet,Space,Ice & dust = 100% tail\norbit,Space,A path\nmonsoon,Weather,Rain\n";

let api, ada;
let clock = Date.now();
beforeAll(async () => {
  api = await startParlor({ now: () => clock });
});
beforeEach(async () => {
  ada = await api.newPlayer("Ada");
});
afterEach(() => jest.restoreAllMocks());

const entriesOf = async ({ id }) =>
  (await pagesOf(ada, `/word-lists/${id}/entries?limit=100`)).flat();
const myLists = async () => (await pagesOf(ada, "/me/word-lists?limit=100")).flat();

async function postForm(parts, query = "") {
  const form = new FormData();
  for (const [name, value, fileName] of parts) {
    if (fileName === undefined) form.append(name, value);
    else form.append(name, new Blob([value]), fileName);
  }
  const encoded = new Response(form);
  const headers = { "Content-Type": encoded.headers.get("Content-Type") };
  return ada.post(`/word-lists${query}`, Buffer.from(await encoded.arrayBuffer()), headers);
}

async function purgeADayLater() {
  clock += DAY_MS;
  while (await purgeSome(api.parlor, null));
}

async function storedEntries(id) {
  return (
    await api.parlor.db.read("SELECT position FROM word_list_entries WHERE list_id = ?", [id])
  ).length;
}

describe("uploading", () => {
  test("the report says how the file was read, and what was left out", async () => {
    const { headers, body } = await ada.post(
      "/word-lists?name=Week+12",
      `${CSV}COMET,Space,Again\n1984,Space,A year\n`,
    );
    const list = {
      id: body.id,
      name: "Week 12",
      language: null,
      count: 3,
      categories: ["Space", "Weather"],
      playable: { hangman: 3, "wheel-of-fortune": 3, lingo: 3 },
      createdAt: new Date(clock).toISOString(),
    };
    expect(body).toEqual({
      ...list,
      duplicates: 1,
      skippedCount: 1,
      skipped: [
        {
          line: 6,
          text: expect.stringContaining("1984"),
          reason: expect.stringContaining("letter"),
        },
      ],
      warnings: expect.any(Array),
      sample: expect.any(Array),
      rows: expect.any(Array),
      doubts: [],
      readAs: {
        encoding: expect.stringMatching(/utf-8/i),
        separator: ",",
        columns: ["answer", "category", "clue"],
      },
    });
    expect((await api.get(headers.location)).body).toEqual(list);
  });

  test.each([
    "application/x-www-form-urlencoded",
    "application/json",
    "text/csv",
    "image/png",
    "multipart/form-data",
  ])("under %s the body is the file, and is never decoded as a form", async (type) => {
    const { body } = await ada.post("/word-lists", CSV, { "Content-Type": type });
    expect((await entriesOf(body))[0]).toEqual({
      answer: "COMET",
      category: "Space",
      clue: "Ice & dust = 100% tail",
    });
  });

  test.each([
    ["UTF-16", Buffer.from("\uFEFFcafé\r\nniño\r\n", "utf16le")],
    ["Windows-1252", Buffer.from("café\nniño\n", "latin1")],
    ["JSON", '["café", "niño"]'],
  ])("%s arrives intact, raw or in a form", async (_, file) => {
    for (const list of [
      await upload(ada, file),
      (await postForm([["file", file, "words"]])).body,
    ]) {
      expect((await entriesOf(list)).map(({ answer }) => answer)).toEqual(["CAFÉ", "NIÑO"]);
      expect(list.warnings.join()).toContain("language");
    }
  });

  test.each([
    ["?columns=-,answer&separator=;&header=true", "a;b\nx;comet\n"],
    ["?columns=clue,answer&separator=%20&header=false", "word comet\n"],
    ["?columns=clue,answer&separator=%09", "a, b\tcomet\n"],
    ["?columns=answer,-&separator=:", "comet:a, b\n"],
  ])("%s overrides the guess", async (query, file) => {
    expect((await entriesOf(await upload(ada, file, query))).map(({ answer }) => answer)).toEqual([
      "COMET",
    ]);
  });

  test("a form's fields are parameters, the query wins, and the file names the list", async () => {
    const fields = [
      ["language", "es"],
      ["header", "true"],
      ["columns", ""],
      ["submit", "Send"],
    ];
    const { body } = await postForm([["words", "gato\nperro\n", "año.txt"], ...fields]);
    expect(body).toMatchObject({ name: "año.txt", language: "es", count: 1 });
    expect(
      (
        await postForm(
          [
            ["file", CSV],
            ["name", "Form"],
          ],
          "?name=Query",
        )
      ).body,
    ).toMatchObject({ name: "Query", count: 3 });
  });

  test("a long file name is cut between characters", async () => {
    const { body } = await postForm([["file", CSV, `a${"🙂".repeat(120)}`]]);
    expect(body.name).toBe(`a${"🙂".repeat(99)}`);
  });

  test("a form with no file, two files or no end is refused", async () => {
    expect(outcome(await postForm([["name", "Nothing"]]))).toBe("422 unreadable-list");
    expect(
      outcome(
        await postForm([
          ["a", CSV, "a.csv"],
          ["b", CSV, "b.csv"],
        ]),
      ),
    ).toBe("400 invalid-request");
    const cutShort =
      '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\ncomet\n';
    const reply = await ada.post("/word-lists", cutShort, {
      "Content-Type": "multipart/form-data; boundary=b",
    });
    expect(outcome(reply)).toBe("400 invalid-request");
    expect(await myLists()).toEqual([]);
  });

  test.each([
    "language=zz",
    "columns=word",
    "columns=clue",
    "separator=abcdefghi",
    "header=maybe",
    "name=%00",
    "name=%20",
    "name=caf%E9",
  ])("?%s is a 400", async (query) => {
    expect(badFields(await ada.post(`/word-lists?${query}`, CSV))).toEqual([
      `/query/${query.split("=")[0]}`,
    ]);
  });

  test.each([
    ["an empty file", "", "422 unreadable-list"],
    ["no playable entry", "123\n456\n", "422 unreadable-list"],
    ["an image", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "422 unreadable-list"],
    ["over 5 MB", Buffer.alloc(5 * 2 ** 20 + 1, "a\n"), "413 too-large"],
  ])("%s is refused, raw or in a form", async (_, file, expected) => {
    expect(outcome(await ada.post("/word-lists", file))).toBe(expected);
    expect(outcome(await postForm([["file", file, "words"]]))).toBe(expected);
    expect(await myLists()).toEqual([]);
  });

  test("a player keeps 50 lists, even when uploads race, and deleting one makes room", async () => {
    const replies = await times(54, () => ada.post("/word-lists", "comet\norbit\n"));
    expect(replies.map(outcome).sort()).toEqual([
      ...Array(50).fill("201"),
      ...Array(4).fill("422 limit-reached"),
    ]);
    const lists = await myLists();
    expect(lists).toHaveLength(50);
    await times(2, () => ada.delete(`/word-lists/${lists[0].id}`));

    const other = await startParlor({ database: api.database, now: () => clock });
    const racing = await times(4, (n) =>
      [api, other][n % 2].post("/word-lists", CSV, { Authorization: `Bearer ${ada.token}` }),
    );
    expect(racing.map(outcome).sort()).toEqual(["201", ...Array(3).fill("422 limit-reached")]);
    await other.stop();
  });

  test("an import that fails halfway shows nothing, and its rows go at once", async () => {
    const { db } = api.parlor;
    const commit = db.commit;
    const words = madeUpWords(2500);
    let listId;
    jest.spyOn(db, "commit").mockImplementation((statements, changed) => {
      if (!storesAnyOf(statements, words)) return commit(statements, changed);
      if (listId) return Promise.resolve("key");
      [listId] = statements[0].params;
      return commit(statements, changed);
    });
    expect(outcome(await ada.post("/word-lists", words.join("\n")))).toBe("409 conflict");
    expect(await storedEntries(listId)).toBe(0);
    expect(await myLists()).toEqual([]);
    expect(outcome(await api.post("/games/hangman", { wordListId: listId }))).toBe("404 not-found");
  });
});

describe("keeping", () => {
  test("only the owner may read the entries or delete the list", async () => {
    const path = `/word-lists/${(await upload(ada, CSV)).id}`;
    const bob = await api.newPlayer("Bob");
    expect([await bob.get(`${path}/entries`), await bob.delete(path)].map(outcome)).toEqual(
      Array(2).fill("403 forbidden"),
    );
    expect((await bob.get("/me/word-lists")).body).toEqual({ items: [], nextCursor: null });
    expect(outcome(await ada.delete(path))).toBe("204");
    const afterwards = [
      await ada.get(path),
      await ada.get(`${path}/entries`),
      await ada.delete(path),
    ];
    expect(afterwards.map(outcome)).toEqual(Array(3).fill("404 not-found"));
  });

  test("entries are paged in the file's order, and lists newest first", async () => {
    const words = madeUpWords(250).reverse();
    const { id } = await upload(ada, words.join("\n"), "?name=a");
    const pages = await pagesOf(ada, `/word-lists/${id}/entries?limit=100`);
    expect(pages.map((page) => page.length)).toEqual([100, 100, 50]);
    expect(pages.flat().map(({ answer }) => answer)).toEqual(words);
    expect(badFields(await ada.get(`/word-lists/${id}/entries?cursor=x`))).toEqual([
      "/query/cursor",
    ]);

    for (const name of "bc") await upload(ada, CSV, `?name=${name}`);
    const lists = await pagesOf(ada, "/me/word-lists?limit=2");
    expect(lists.map((page) => page.map(({ name }) => name))).toEqual([["c", "b"], ["a"]]);
  });

  test("a deleted list's running game plays on, through a restart, and then the list is purged", async () => {
    const { id } = await upload(ada, "zorbl\nzarbl\nzirbl\n");
    const game = await api.start("lingo", { wordListId: id });
    await ada.delete(`/word-lists/${id}`);
    await purgeADayLater();
    expect(await storedEntries(id)).toBe(3);

    const restarted = await startParlor({ database: api.database, now: () => clock });
    expect((await followHints(restarted, game)).seats[0].result).toBe("won");
    await restarted.stop();
    expect(outcome(await api.post(`${game.path}/rematch`))).toBe("422 no-matching-word");
    await purgeADayLater();
    expect(await storedEntries(id)).toBe(0);
    expect(outcome(await api.post(`${game.path}/hint`))).toBe("409 game-over");
  });
});

describe("playing", () => {
  test.each(WORD_GAMES)(
    "anyone with the id may play %s from a list, and its rematch",
    async (name) => {
      const game = await api.start(name, { wordListId: (await upload(ada, "zorbl\n")).id });
      expect(game.preset).toBe(false);
      expect((await followHints(api, game)).state.answer).toBe("ZORBL");
      expect((await play(api, await play(api, game, "rematch"), "quit")).state.answer).toBe(
        "ZORBL",
      );
    },
  );

  test("each game draws only what it can play, however rare, or says that there is none", async () => {
    const tooLong = madeUpWords(2500).map((word) => `${word.repeat(3)},Long`);
    const { id: wordListId } = await upload(
      ada,
      ["word,category", ...tooLong, "comet,Rare Things"].join("\n"),
    );
    for (const [name, options] of [
      ["lingo"],
      ["wheel-of-fortune"],
      ["hangman", { length: 5 }],
      ["hangman", { category: "rare  THINGS" }],
    ]) {
      expect(await drawnAnswer(api, name, { wordListId, ...options })).toBe("COMET");
    }
    for (const [name, options] of [
      ["lingo", { length: 6 }],
      ["wheel-of-fortune", { category: "Long" }],
      ["wheel-of-fortune", { rounds: 2 }],
    ]) {
      expect(outcome(await api.post(`/games/${name}`, { wordListId, ...options }))).toBe(
        "422 no-matching-word",
      );
    }
    const { body } = await api.post("/games/hangman", { wordListId, category: "Pets" });
    expect(body).toMatchObject({
      code: "no-matching-word",
      detail: expect.stringContaining("Long, Rare Things"),
    });
  });

  test("an entry brings its category and clue, and a seed draws the same one again", async () => {
    const { id: wordListId } = await upload(ada, CSV);
    const { state } = await api.start("hangman", { wordListId, category: "weather" });
    expect(state).toMatchObject({ pattern: "_______", category: "Weather", clue: "Rain" });
    const seeded = { wordListId: (await upload(ada, madeUpWords(500).join("\n"))).id, seed: 3 };
    expect(await drawnAnswer(api, "hangman", seeded)).toBe(
      await drawnAnswer(api, "hangman", seeded),
    );
  });

  test("the language is the list's, else the option's", async () => {
    const spanish = await upload(ada, "niño\n", "?language=es");
    const unmarked = await upload(ada, "niño\n");
    const afterN = async (options) =>
      (await guessEach(api, await api.start("hangman", options), "n")).state.pattern;
    expect(await afterN({ wordListId: spanish.id })).toBe("N___");
    expect(await afterN({ wordListId: unmarked.id })).toBe("N_Ñ_");
    expect(await afterN({ wordListId: unmarked.id, language: "es" })).toBe("N___");
    expect(
      badFields(await api.post("/games/hangman", { wordListId: spanish.id, language: "en" })),
    ).toEqual(["/body/language"]);
  });

  test("Lingo accepts the list's words as guesses, and hints read the list", async () => {
    const { id: wordListId } = await upload(ada, "zorbl\nzarbl\n");
    const game = await api.start("lingo", { wordListId });
    expect(outcome(await api.post(`${game.path}/guess`, { word: "zirbl" }))).toBe("422 not-a-word");
    const { body } = await hintFor(api, game);
    expect(["ZORBL", "ZARBL"]).toContain(body.word);
    expect(outcome(await api.post(`${game.path}/guess`, body))).toBe("200");
  });

  test("evil Hangman keeps the largest family, and never contradicts itself", async () => {
    const { id: wordListId } = await upload(ada, "bake\ncake\nlake\nmake\nbike\n");
    const game = await api.start("hangman", { wordListId, evil: true });
    expect((await guessEach(api, game, "a")).state.pattern).toBe("_A__");
    expect((await guessEach(api, game, "bc")).state.missedLetters).toEqual(["B", "C"]);
    expect((await play(api, game, "solve", { answer: "lake" })).state.wrongGuesses).toBe(3);
    expect((await guessEach(api, game, "mke")).state).toMatchObject({
      answer: "MAKE",
      wrongGuesses: 3,
    });
  });
});
