import { sample } from "../../../src/domain/coach/odds";
import type { Entry } from "../../../src/domain/entries/entry";
import type { WordPool } from "../../../src/domain/entries/lexicon";
import type { Engine, GameTypes, Scene } from "../../../src/domain/games/engine";
import { hangman } from "../../../src/domain/games/hangman";
import type { Hangman } from "../../../src/domain/games/hangman/types";
import { lingo } from "../../../src/domain/games/lingo";
import type { Lingo } from "../../../src/domain/games/lingo/types";
import { wheelOfFortune } from "../../../src/domain/games/wheel-of-fortune";
import { characters, HIDDEN, shareShowing } from "../../../src/domain/letters/letters";
import { itemAt, pick, type Random } from "../../../src/domain/random";
import { followHints, type Setup } from "./play";
import type { Stopwatch } from "./stopwatch";
import { type Figure, share } from "./word-games";

// Games of two rounds against one computer, so that each opens once. The child is a simple model,
// which was not fitted to real children.

const GAMES = 300;
const CHILD_WINS_AT_LEAST = 1 / 3;
const LETTERS_AS_A_CHILD_TRIES_THEM = characters("AEIOUSTRNLBCDMPHGFWKYVJZXQ");

type Child<Game extends GameTypes> = (words: WordPool) => Setup<Game>["person"];

function wordsLike(pattern: string, words: WordPool): string[] {
  const shape = new RegExp(`^${pattern.replaceAll(HIDDEN, ".")}$`, "u");
  return words.map(({ answer }) => answer).filter((answer) => shape.test(answer));
}

/** It tries vowels and familiar letters, and thinks of a word only once two thirds of it show. */
const hangmanChild: Child<Hangman> =
  (words) =>
  ({ view, ruledOut }: Scene<Hangman>, random: Random) => {
    const ideas = shareShowing(view.pattern) >= 2 / 3 ? wordsLike(view.pattern, words) : [];
    const untried = ideas.filter((word) => !ruledOut.includes(word));
    if (untried.length > 0) return { action: "solve", answer: pick(untried, random) };
    const left = LETTERS_AS_A_CHILD_TRIES_THEM.filter((one) => !view.guessedLetters.includes(one));
    return { action: "guess", letter: pick(left.slice(0, 6), random) };
  };

/** It guesses any word that it knows with the letters in place, and ignores the other marks. */
const lingoChild: Child<Lingo> =
  (words) =>
  ({ view, ruledOut }: Scene<Lingo>, random: Random) => {
    const untried = wordsLike(view.pattern, words).filter((word) => !ruledOut.includes(word));
    return { action: "guess", word: pick(untried, random) };
  };

function measureContest<Game extends GameTypes>(
  engine: Engine<Game>,
  child: Child<Game>,
  words: WordPool,
  { run }: Stopwatch,
): Figure {
  const options: Partial<Game["options"]> = {};
  Object.assign(options, { opponents: ["computer"], rounds: 2 });
  const firsts = sample(words, GAMES);
  const secondAfter = (entry: Entry) =>
    itemAt(words, (words.findIndex((word) => word === entry) + (words.length >> 1)) % words.length);

  function tally(person: Setup<Game>["person"]) {
    const games = firsts.map((entry, seed) =>
      followHints(engine, { entry, later: [secondAfter(entry)], options, person, seed, run }),
    );
    const count = (leaders: string) =>
      games.filter((game) => game.leaders.join() === leaders).length;
    const text = `won ${share(count("0"), games.length)}, drew ${count("0,1")} and lost ${count("1")} to the computer`;
    return { text, wins: count("0") };
  }
  const [hinted, childs] = [tally(undefined), tally(child(words))];
  return {
    text: `hints ${hinted.text}; the child ${childs.text}`,
    isMet: childs.wins >= CHILD_WINS_AT_LEAST * firsts.length,
  };
}

export function measureHangmanContest(words: WordPool, watch: Stopwatch): Figure {
  return measureContest(hangman, hangmanChild, words, watch);
}

export function measureLingoContest(words: WordPool, watch: Stopwatch): Figure {
  const fiveLetters = words.filter(({ answer }) => answer.length === 5);
  return measureContest(lingo, lingoChild, fiveLetters, watch);
}

export function measureBonusRound(phrases: WordPool, { run }: Stopwatch): Figure {
  const entry = { answer: "GOOD MORNING", category: null, clue: null };
  const options = { bonusRound: true, wheel: [500] };
  const games = sample(phrases, GAMES).map(
    (bonus) => followHints(wheelOfFortune, { entry, later: [bonus], options, run }).view,
  );
  const reached = games.filter(({ bonus }) => bonus);
  const solved = reached.filter(({ pattern }) => !pattern.includes(HIDDEN));
  return { text: `solved ${share(solved.length, reached.length)}` };
}
