import { hangman } from "./hangman";
import { lingo } from "./lingo";
import { ticTacToe } from "./tic-tac-toe";
import { wheelOfFortune } from "./wheel-of-fortune";
import type { GameWording } from "./wording";

const WORDINGS: Readonly<Record<string, GameWording>> = {
  hangman,
  "wheel-of-fortune": wheelOfFortune,
  "tic-tac-toe": ticTacToe,
  lingo,
};

export function wordingOf(game: string): GameWording {
  const wording = WORDINGS[game];
  if (!wording) throw new RangeError(`No game named ${game} has a wording`);
  return wording;
}
