import type { Engine, GameTypes, WordRules } from "./engine";
import { hangman } from "./hangman";
import { lingo } from "./lingo";
import { ticTacToe } from "./tic-tac-toe";
import { wheelOfFortune } from "./wheel-of-fortune";

export const ENGINES: readonly Engine[] = [hangman, wheelOfFortune, ticTacToe, lingo];

export function engineNamed(name: string): Engine {
  const engine = ENGINES.find((candidate) => candidate.name === name);
  if (!engine) throw new RangeError(`No game is named ${name}`);
  return engine;
}

export function wordRulesOf(game: string): WordRules<GameTypes> {
  const { words, title } = engineNamed(game);
  if (!words) throw new Error(`${title} is not a word game`);
  return words;
}
