import { englishWords } from "../../../src/words/built-in";
import { begin, itemsOf, setChallenge } from "../../support/challenges";
import { newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import {
  badFields,
  drawnAnswer,
  guessEach,
  hintFor,
  outcome,
  pathOf,
  play,
  times,
  upload,
  WORD_GAMES,
} from "../../support/playing";

const { common, themed, phrases } = englishWords.stocks;
const levelsOf = (answers, stock = common) =>
  new Set(answers.map((answer) => stock().find((entry) => entry.answer === answer).vocabulary));

let api, ada;
beforeAll(async () => {
  api = await startParlor();
  ada = await api.newPlayer();
});

describe.each(WORD_GAMES)("in %s", (name) => {
  async function levelsDrawn(options) {
    const answers = await times(25, (seed) => drawnAnswer(api, name, { ...options, seed }));
    return levelsOf(answers, name === "wheel-of-fortune" ? phrases : common);
  }

  test("each level includes the one before, and everyday is the default", async () => {
    expect(await levelsDrawn({ vocabulary: "basic" })).toEqual(new Set(["basic"]));
    expect(await levelsDrawn({})).toEqual(new Set(["basic", "everyday"]));
    expect(await levelsDrawn({ vocabulary: "wide" })).toEqual(
      new Set(["basic", "everyday", "wide"]),
    );
  });

  test("only everyday is ranked, and a rematch keeps the level", async () => {
    const games = await times(3, (n) =>
      ada.start(name, { vocabulary: ["basic", "everyday", "wide"][n] }),
    );
    expect(games.map(({ ranked }) => ranked)).toEqual([false, true, false]);
    const next = await play(ada, await play(ada, games[0], "quit"), "rematch");
    expect(next.options.vocabulary).toBe("basic");
  });

  test("it can't go with words of your own", async () => {
    const { id } = await upload(ada, "comet\n");
    const own = [{ answer: "comet" }, { wordListId: id }];
    if (name === "wheel-of-fortune") own.push({ puzzles: [{ answer: "comet" }] });
    for (const options of own) {
      const reply = await api.post(`/games/${name}`, { ...options, vocabulary: "basic" });
      expect(badFields(reply)).toEqual(["/body/vocabulary"]);
    }
  });
});

test("left out, it widens when nothing fits, and given, it does not", async () => {
  const options = { category: "Science", length: 14 };
  expect(levelsOf([await drawnAnswer(api, "hangman", options)], themed)).toEqual(new Set(["wide"]));
  const refused = await api.post("/games/hangman", { ...options, vocabulary: "everyday" });
  expect(outcome(refused)).toBe("422 no-matching-word");
  expect(refused.body.detail).toContain("wider vocabulary");
});

test("an evil game keeps to its level", async () => {
  const answers = await times(12, async (seed) => {
    const options = { evil: true, vocabulary: "basic", maxWrongGuesses: 25, seed };
    const game = await guessEach(api, await api.start("hangman", options), "EAI");
    return (await play(api, game, "quit")).state.answer;
  });
  expect(levelsOf(answers)).toEqual(new Set(["basic"]));
});

test("a hint counts the answers of the game's level", async () => {
  for (const vocabulary of ["basic", undefined, "wide"]) {
    const { reason } = await hintFor(api, await api.start("hangman", { vocabulary, length: 6 }));
    const likely = common(vocabulary ?? "everyday").filter(({ answer }) => answer.length === 6);
    expect(reason).toContain(`of the ${likely.length} likely answers`);
  }
});

describe("a challenge", () => {
  let group;
  beforeAll(async () => {
    group = await newGroup(api);
  });
  const set = (fields) => setChallenge(group, undefined, fields);
  const answersOf = async (fields) =>
    (await itemsOf(group.owner, await set(fields), "puzzles?limit=100")).map(
      ({ answer }) => answer,
    );

  test("draws everyday words, or those of its level", async () => {
    expect(levelsOf(await answersOf({ count: 100 }))).toEqual(new Set(["basic", "everyday"]));
    expect(levelsOf(await answersOf({ options: { vocabulary: "basic" } }))).toEqual(
      new Set(["basic"]),
    );
  });

  test("widens when it needs more words than there are, unless its level was given", async () => {
    const birds = (options) => answersOf({ count: 40, options: { category: "Birds", ...options } });
    expect(levelsOf(await birds({}), themed)).toContain("wide");
    await expect(birds({ vocabulary: "everyday" })).rejects.toThrow("no-matching-word");
  });

  test("takes no level beside a list or puzzles", async () => {
    const { id } = await upload(group.owner, "comet\n");
    for (const own of [{ wordListId: id }, { puzzles: [{ answer: "comet" }] }]) {
      await expect(set({ ...own, options: { vocabulary: "basic" } })).rejects.toThrow(
        "/body/options/vocabulary",
      );
    }
  });

  test("in Spanish keeps Lingo's guesses to words only if its own are built in", async () => {
    const outcomes = [];
    for (const own of [{}, { puzzles: [{ answer: "perro" }] }]) {
      const challenge = await set({ game: "lingo", options: { language: "es" }, ...own });
      const game = await begin(group.owner, challenge);
      outcomes.push(outcome(await group.owner.post(`${pathOf(game)}/guess`, { word: "aeiou" })));
    }
    expect(outcomes).toEqual(["422 not-a-word", "200"]);
  });
});
