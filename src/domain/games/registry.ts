import { type Message, message } from "../message";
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

export function titleOf(game: string): Message {
  // The name of an ICU case can't hold a hyphen.
  return message("game.title", { game: game.replaceAll("-", "_") });
}

export function wordRulesOf(game: string): WordRules<GameTypes> {
  const { words } = engineNamed(game);
  if (!words) throw new Error(`${game} is not a word game`);
  return words;
}
