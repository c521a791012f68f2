import { startParlor } from "../../support/parlor";
import { followHints, outcome, play, upload } from "../../support/playing";

const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";

let api, ada;
beforeAll(async () => {
  api = await startParlor();
  ada = await api.newPlayer();
});

const keysOf = ({ alphabet }) => alphabet && alphabet.join("");

describe("a game's alphabet", () => {
  test.each([
    ["hangman", {}, A_TO_Z],
    ["lingo", { language: "es-MX" }, "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"],
    ["wheel-of-fortune", { answer: "blåbær", language: "no" }, `${A_TO_Z}ÆØÅ`],
    ["hangman", { answer: "θάλασσα" }, GREEK],
    ["lingo", { answer: "κόσμος", language: "de" }, GREEK],
    ["wheel-of-fortune", { answer: "vodka", language: "ru" }, A_TO_Z],
    ["hangman", { answer: "東京", language: "ja" }, null],
    ["hangman", { answer: "α particle" }, null],
    ["tic-tac-toe", {}, undefined],
  ])("%s with %j", async (name, options, keys) => {
    expect(keysOf(await ada.start(name, options))).toBe(keys);
  });

  test("is that of a list's script", async () => {
    const { id } = await upload(ada, "γάτα\nσκύλος\n");
    expect(keysOf(await ada.start("hangman", { wordListId: id }))).toBe(GREEK);
  });

  test.each([
    ["cat", "straße", "þorn", "mañana"],
    ["мама", "їжак", "љубав", "қазақ"],
  ])("is the same for %s as for any answer in its script", async (...answers) => {
    const games = await Promise.all(answers.map((answer) => ada.start("hangman", { answer })));
    expect(new Set(games.map(keysOf)).size).toBe(1);
  });

  test("tells nothing of a puzzle that waits, or of a later round", async () => {
    const puzzles = [{ answer: "cat" }, { answer: "straße þorn" }];
    const waiting = await ada.start("wheel-of-fortune", {
      puzzles: puzzles.toReversed(),
      opponents: ["invited"],
    });
    expect([waiting.status, keysOf(waiting)]).toEqual(["waiting", A_TO_Z]);
    const first = await ada.start("wheel-of-fortune", { puzzles });
    const second = await play(ada, first, "solve", { answer: "cat" });
    expect([keysOf(first), second.state.round, keysOf(second)]).toEqual([A_TO_Z, 2, A_TO_Z]);
  });

  test("stays true in evil Hangman, whose list has words in two scripts", async () => {
    const { id } = await upload(ada, "cat\ndog\nγάτ\nφως\n", "?language=en");
    const seen = new Set();
    for (let seed = 0; seed < 8; seed++) {
      let game = await ada.start("hangman", { wordListId: id, evil: true, seed });
      const { alphabet } = game;
      for (const letter of alphabet) {
        if (game.status === "active") game = await play(ada, game, "guess", { letter });
        expect(game.alphabet).toEqual(alphabet);
      }
      expect(alphabet).toContain(game.state.answer[0]);
      seen.add(keysOf(game));
    }
    expect(seen).toEqual(new Set([A_TO_Z, GREEK]));
  });
});

describe("a letter of none of the answer's scripts", () => {
  test.each([
    ["hangman", { answer: "θάλασσα" }, "guess", { letter: "a" }],
    ["hangman", { answer: "cat" }, "guess", { letter: "с" }],
    ["hangman", { answer: "α particle" }, "guess", { letter: "ж" }],
    ["hangman", { evil: true }, "guess", { letter: "ω" }],
    ["lingo", { answer: "книга", language: "ru" }, "guess", { word: "книгa" }],
    ["wheel-of-fortune", { answer: "cat" }, "buy-vowel", { letter: "а" }],
  ])("is refused in %s with %j, and costs nothing", async (name, options, action, move) => {
    const game = await ada.start(name, options);
    expect(outcome(await ada.post(`${game.path}/${action}`, move))).toBe("422 not-a-letter");
    expect((await ada.get(game.path)).body.version).toBe(game.version);
  });

  test.each([
    ["hangman", { answer: "θάλασσα", maxWrongGuesses: 25 }],
    ["lingo", { answer: "שלום", firstLetter: false, maxGuesses: 12 }],
  ])("is never a hint in %s with %j", async (name, options) => {
    const game = await followHints(ada, await ada.start(name, options));
    expect(game.seats[0].result).toBe("won");
  });
});

test.each([
  ["κόσμος", "αβγδεζ", "200"],
  ["cosmos", "abcdef", "422 not-a-word"],
])("in English Lingo with the answer %s, the guess %s is %s", async (answer, word, expected) => {
  const game = await ada.start("lingo", { answer });
  expect(outcome(await ada.post(`${game.path}/guess`, { word }))).toBe(expected);
});
