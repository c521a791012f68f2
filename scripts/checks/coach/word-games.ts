import { ENGLISH, isEnglish } from "../../../src/domain/letters/language";
import { A_TO_Z } from "../../../src/domain/letters/letters";
import type { SharedOptions } from "../../../src/domain/games/engine";
import { hangman } from "../../../src/domain/games/hangman";
import { lingo } from "../../../src/domain/games/lingo";
import type { LingoOptions } from "../../../src/domain/games/lingo/types";
import { pick } from "../../../src/domain/random";
import type { WordPool } from "../../../src/domain/entries/lexicon";
import { wheelOfFortune } from "../../../src/domain/games/wheel-of-fortune";
import { entryOf, followHints, seededRandom } from "./play";
import type { Stopwatch } from "./stopwatch";

/** What a measurement found, and whether that meets its target, if it has one. */
export interface Figure {
  readonly text: string;
  readonly isMet?: boolean;
}

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const share = (part: number, whole: number) =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;

export function measureHangman(
  answers: WordPool,
  { run }: Stopwatch,
  { target, ...setup }: { options?: SharedOptions; list?: WordPool; target?: number },
): Figure {
  const games = answers.map((entry) => {
    const { leaders, view } = followHints(hangman, { ...setup, entry, run });
    return { isWon: leaders.length > 0, misses: view.wrongGuesses };
  });
  const wins = games.filter(({ isWon }) => isWon).length;
  const misses = mean(games.map((game) => game.misses)).toFixed(2);
  return {
    text: `won ${share(wins, games.length)}, with ${misses} misses a game`,
    isMet: target === undefined ? undefined : wins >= target * games.length,
  };
}

export function measureLingo(
  answers: WordPool,
  { run }: Stopwatch,
  setup: { options: Partial<LingoOptions>; list?: WordPool; target?: number },
): Figure {
  const games = answers.map((entry) => followHints(lingo, { ...setup, entry, run }));
  const wins = games.filter(({ leaders }) => leaders.length > 0).length;
  const guesses = games.map(({ turns }) => turns.length);
  return {
    text: `won ${share(wins, games.length)}, in ${mean(guesses).toFixed(4)} guesses a game and ${Math.max(...guesses)} at most`,
    isMet:
      setup.target === undefined
        ? undefined
        : wins === games.length && mean(guesses) <= setup.target,
  };
}

export function measureWheel(phrases: WordPool, { run }: Stopwatch, language = ENGLISH): Figure {
  const games = phrases.map((entry, seed) => {
    const { leaders, view } = followHints(wheelOfFortune, {
      entry,
      options: { language },
      seed,
      run,
    });
    return { isWon: leaders.length > 0, banked: view.banked[0] ?? 0 };
  });
  const wins = games.filter(({ isWon }) => isWon).length;
  const banked = Math.round(mean(games.map((game) => game.banked)));
  return {
    text: `won ${share(wins, games.length)}, banking $${banked} a game`,
    isMet: isEnglish(language) ? wins >= 0.95 * games.length : undefined,
  };
}

export function measureContestants(
  phrases: WordPool,
  { run }: Stopwatch,
  language = ENGLISH,
): Figure {
  const options = { language, opponents: ["computer", "computer"] } as const;
  const games = phrases.map((entry, seed) => {
    const { leaders, turns } = followHints(wheelOfFortune, { entry, options, seed, run });
    const events = turns.flatMap((turn) => (turn.seat === 0 ? [] : turn.events));
    return { isWon: leaders.includes(0), events };
  });
  const events = games.flatMap((game) => game.events);
  const calls = events.filter((event) => "letter" in event);
  const solutions = events.filter((event) => event.type === "solve-tried");
  const misses = calls.filter(({ positions }) => positions.length === 0).length;
  const wrong = solutions.filter(({ correct }) => !correct).length;
  const wins = games.filter(({ isWon }) => isWon).length;
  return {
    text: `hints won ${share(wins, games.length)}; the computers missed ${share(misses, calls.length)} letters and ${share(wrong, solutions.length)} solutions`,
  };
}

/** The worst case for an index: random words that are all of one length. */
export function randomList(size: number, length: number): WordPool {
  const random = seededRandom(size);
  const word = () => Array.from({ length }, () => pick(A_TO_Z, random)).join("");
  return Array.from({ length: size }, () => entryOf(word()));
}
