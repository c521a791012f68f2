import { buyVowel, guessLetter, guessWord, mark, pickLetters, solve, spin } from "./moves";
import type { Game, Schemas } from "./types";

export function hintIn(game: Game): Schemas["Hint"] | undefined {
  const last = game.events.at(-1);
  return last?.type === "hint" ? last : undefined;
}

/** Posts a hint's `body` to its `action`. */
export function followHint(game: Game, { action, body }: Schemas["Hint"]): Promise<Game> {
  const { letter = "", letters = [], answer = "", word = "", row = 0, column = 0 } = body;
  if (game.game === "tic-tac-toe") return mark(game, { row, column });
  if (game.game === "lingo") return guessWord(game, word);
  if (game.game === "wheel-of-fortune" && action === "spin") return spin(game);
  if (game.game === "wheel-of-fortune" && action === "buy-vowel") return buyVowel(game, letter);
  if (game.game === "wheel-of-fortune" && action === "pick") return pickLetters(game, letters);
  return action === "solve" ? solve(game, answer) : guessLetter(game, letter);
}
