import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encryptWords } from "../../../src/words/encryption";
import { runParlor } from "../../support/command-line";
import { scratchFolder } from "../../support/database";
import { startParlor } from "../../support/parlor";
import { drawnAnswer, guessEach, hintFor, outcome, play, upload } from "../../support/playing";

const WORDS = "word,category,clue\nzorblaxian,Aliens,From far away\n1984,Years,A book\n";
const KEY = "correct horse";

function fileWith(content) {
  const path = join(scratchFolder(), "words");
  writeFileSync(path, content);
  return path;
}

const startWith = (path, key?) =>
  startParlor({ env: { PARLOR_WORDS_FILE: path, PARLOR_WORDS_KEY: key } });

describe("a plain file", () => {
  let api;
  beforeAll(async () => {
    api = await startWith(fileWith(WORDS));
  });

  test("replaces the built-in secrets in each game that can play it", async () => {
    const daily = new Date().toISOString().slice(0, 10);
    for (const options of [{}, { daily }, { category: "aliens" }]) {
      expect(await drawnAnswer(api, "hangman", options)).toBe("ZORBLAXIAN");
      expect(await drawnAnswer(api, "wheel-of-fortune", options)).toBe("ZORBLAXIAN");
    }
    expect(await drawnAnswer(api, "lingo")).toMatch(/^[A-Z]{5}$/);
    const { games } = (await api.get("/games")).body;
    expect(games.find(({ game }) => game === "hangman").categories).toEqual(["Aliens"]);
  });

  test("is not mixed with the built-in words, and gives way to a list", async () => {
    for (const options of [{ length: 5 }, { category: "Animals" }]) {
      expect(outcome(await api.post("/games/hangman", options))).toBe("422 no-matching-word");
    }
    const evil = await api.start("hangman", { evil: true });
    expect((await guessEach(api, evil, "z")).state.pattern).toBe("Z_________");
    const { id } = await upload(await api.newPlayer(), "comet\n");
    expect(await drawnAnswer(api, "hangman", { wordListId: id })).toBe("COMET");
  });

  test("is never read by a hint", async () => {
    const plain = await startParlor();
    const twin = { answer: "zorblaxian", category: "Aliens", clue: "From far away" };
    for (const name of ["hangman", "wheel-of-fortune"]) {
      const [hosted, set] = [
        await api.start(name, { seed: 1 }),
        await plain.start(name, { ...twin, seed: 1 }),
      ];
      for (let moves = 0; moves < 4; moves++) {
        const hint = await hintFor(api, hosted);
        expect(hint).toEqual(await hintFor(plain, set));
        await play(api, hosted, hint.action, hint.body);
        await play(plain, set, hint.action, hint.body);
      }
    }
  });

  test("has its skipped lines logged by number, and none of its words", () => {
    expect(JSON.parse(api.logLines[0])).toMatchObject({
      level: "warn",
      entries: 1,
      skippedLines: [3],
    });
    expect(api.logLines.join("")).not.toMatch(/zorblax/i);
  });
});

describe("what stops the start", () => {
  const encrypted = encryptWords(Buffer.from(WORDS), KEY);

  test.each([
    ["a wrong key", encrypted, "wrong", "key is wrong"],
    ["no key", encrypted, undefined, "PARLOR_WORDS_KEY is not set"],
    ["a changed file", encrypted.map((byte, at) => (at === 50 ? byte ^ 1 : byte)), KEY, "changed"],
    ["an empty file", "", undefined, "empty"],
  ])("%s", async (_, content, key, cause) => {
    await expect(startWith(fileWith(content), key)).rejects.toThrow(
      new RegExp(`PARLOR_WORDS_FILE.*${cause}`),
    );
  });

  test("a missing file", async () => {
    await expect(startWith(join(scratchFolder(), "absent"))).rejects.toThrow(
      /absent \(PARLOR_WORDS_FILE\)/,
    );
  });
});

describe("parlor words", () => {
  const run = (key, ...words) => runParlor(["words", ...words], { PARLOR_WORDS_KEY: key });

  test("encrypts a file that the server plays from, and decrypts it again", async () => {
    const output = join(scratchFolder(), "words.enc");
    expect(await run(KEY, "encrypt", fileWith(WORDS), output)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("Line 3"),
    });
    expect(readFileSync(output, "latin1")).not.toMatch(/zorblax|aliens/i);
    expect(await drawnAnswer(await startWith(output, KEY), "hangman")).toBe("ZORBLAXIAN");
    expect(await run(KEY, "decrypt", output)).toMatchObject({ code: 0, stdout: WORDS });
    expect(await run("wrong", "decrypt", output)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("key is wrong"),
    });
  }, 180_000);

  test("writes nothing without a key", async () => {
    const output = join(scratchFolder(), "words.enc");
    expect(await run("", "encrypt", fileWith(WORDS), output)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("PARLOR_WORDS_KEY"),
    });
    expect(existsSync(output)).toBe(false);
  });
});

test.each([
  ["English", ["TABLECLOTH", "SHOELACE"], ["en", "it"], ["en", "es", "de"]],
  ["German", ["KATZE", "PFERD"], ["en", "de", "it"], ["en", "es", "de"]],
  ["no known language", ["ZORBLAXIAN"], ["en", "es", "de", "it"], ["en"]],
])("a file in %s leaves other languages their own words", async (_, words, served, ranked) => {
  const api = await startWith(
    fileWith(`word,clue\n${words.map((word) => `${word},Ours\n`).join("")}`),
  );
  const ada = await api.newPlayer();
  for (const language of ["en", "es", "de", "it"]) {
    const game = await ada.start("hangman", { language });
    const { state } = await play(ada, game, "quit");
    expect([language, state.clue === "Ours", game.ranked]).toEqual([
      language,
      served.includes(language),
      ranked.includes(language),
    ]);
  }
});
