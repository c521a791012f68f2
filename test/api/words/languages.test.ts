import { alphabetOf } from "../../../src/domain/letters/alphabet";
import { wordsIn } from "../../../src/words/built-in";
import { startParlor } from "../../support/parlor";
import {
  badFields,
  drawnAnswer,
  followHints,
  outcome,
  pagesOf,
  play,
  upload,
  WORD_GAMES,
} from "../../support/playing";

let api;
beforeAll(async () => {
  api = await startParlor();
});

const guess = async (game, word) =>
  outcome(await api.post(`/games/lingo/${game.id}/guess`, { word }));

test("GET /languages gives them all at once, or a page at a time", async () => {
  const { items, nextCursor } = (await api.get("/languages")).body;
  expect(items.length).toBeGreaterThanOrEqual(30);
  expect(nextCursor).toBeNull();
  expect(items).toContainEqual({
    language: "es",
    name: "Spanish",
    hasMessages: true,
    nativeName: expect.stringMatching(/^español$/i),
    alphabet: [..."ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"],
    hasWords: true,
  });
  const pages = await pagesOf(api, "/languages?limit=20");
  expect([pages[0].length, pages.flat()]).toEqual([20, items]);
  expect(badFields(await api.get("/languages?cursor=zz"))).toEqual(["/query/cursor"]);
});

describe.each([
  { language: "es-MX", category: "Animales", word: "comió", plain: "JUGAR" },
  { language: "fr", category: "Animaux", word: "école", plain: "TABLE" },
  { language: "de-AT", category: "Tiere", word: "außen", plain: "GEHEN" },
])("in $language", ({ language, category, word, plain }) => {
  const words = wordsIn(language);
  const answersOf = (stock) => words.stocks[stock]("everyday").map(({ answer }) => answer);

  test.each(WORD_GAMES)("%s draws its own words, and so does a rematch", async (name) => {
    const stock = answersOf(name === "wheel-of-fortune" ? "phrases" : "common");
    const first = await play(api, await api.start(name, { language }), "quit");
    const second = await play(api, await play(api, first, "rematch"), "quit");
    expect(stock).toEqual(expect.arrayContaining([first.state.answer, second.state.answer]));
  });

  test("each category that is listed can be played", async () => {
    const { games } = (await api.get(`/games?language=${language}`)).body;
    expect(games.find(({ game }) => game === "hangman").categories).toContain(category);
    for (const { game, categories } of games) {
      for (const category of categories) {
        const options = { language, category, ...(game === "lingo" && { anyLength: true }) };
        expect((await api.start(game, options)).state.category).toBe(category);
      }
    }
  });

  test.each(WORD_GAMES)("hints win a game of %s", async (name) => {
    const game = await followHints(api, await api.start(name, { language, seed: 1 }));
    expect(game.seats[0].result).toBe("won");
  });

  test("a Lingo guess must be a word, with or without its accents, seeded or not", async () => {
    const game = await api.start("lingo", { language, seed: 1 });
    expect(await guess(game, "aeiou")).toBe("422 not-a-word");
    expect(await guess(game, "which")).toBe("422 not-a-word");
    expect(
      await guess(
        game,
        alphabetOf(language).fold(word.replace(/[^ß]/g, (letter) => letter.toUpperCase())),
      ),
    ).toBe("200");
    expect(await guess(game, word)).toBe("422 already-guessed");
    expect(await guess(await api.start("lingo", { language }), word)).toBe("200");
  });

  test("with an answer or a list any letters will do, until a rematch draws a built-in word", async () => {
    const { id } = await upload(await api.newPlayer(), `${plain}\n`);
    expect(await guess(await api.start("lingo", { language, wordListId: id }), "aeiou")).toBe(
      "200",
    );
    const set = await api.start("lingo", { language, answer: plain });
    expect(await guess(set, "aeiou")).toBe("200");
    const next = await play(api, await play(api, set, "quit"), "rematch");
    expect(await guess(next, "aeiou")).toBe("422 not-a-word");
  });

  test("the dictionary is written with its accents", async () => {
    const lines = (await api.get(`/dictionary?language=${language}&length=5`)).text.split("\n");
    expect(lines).toContain(word.replace(/[^ß]/g, (letter) => letter.toUpperCase()));
    expect(lines).not.toContain("WHICH");
  });

  test("an evil game keeps to the language", async () => {
    const game = await api.start("hangman", { language, evil: true, maxWrongGuesses: 1 });
    expect(answersOf("common")).toContain((await followHints(api, game)).state.answer);
  });
});

test.each([
  ["es", "freía"],
  ["es", "regué"],
  ["fr", "vexez"],
])("a rare form in %s, %s, is a guess with or without its accent", async (language, word) => {
  for (const typed of [word, word.normalize("NFD").replace(/\p{M}/gu, "")]) {
    expect(await guess(await api.start("lingo", { language, seed: 1 }), typed)).toBe("200");
  }
  const lines = (await api.get(`/dictionary?language=${language}&length=5`)).text.split("\n");
  expect(lines).toContain(word.toUpperCase());
});

test("Ñ is not N in a Spanish guess, and a capital ẞ is ß in a German one", async () => {
  const spanish = await api.start("lingo", { language: "es", seed: 1 });
  expect([await guess(spanish, "ninez"), await guess(spanish, "niñez")]).toEqual([
    "422 not-a-word",
    "200",
  ]);
  expect(await guess(await api.start("lingo", { language: "de-LU", seed: 1 }), "AUẞEN")).toBe(
    "200",
  );
});

test("a language without words says which have them, and an unknown one is a bad request", async () => {
  const detail = expect.stringContaining("en, es, fr and de, but none in it");
  expect((await api.post("/games/hangman", { language: "it" })).body).toMatchObject({ detail });
  expect((await api.get("/dictionary?language=it")).body).toMatchObject({ status: 400, detail });
  expect(
    (await api.get("/games?language=it")).body.games.flatMap((game) => game.categories),
  ).toEqual([]);
  for (const path of ["/games", "/dictionary"]) {
    expect(badFields(await api.get(`${path}?language=xx`))).toEqual(["/query/language"]);
  }
  expect(await drawnAnswer(api, "hangman", { language: "it", answer: "perché" })).toBe("PERCHÉ");
});
