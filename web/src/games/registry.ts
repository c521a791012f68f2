import type { Game, GameName } from "../api/types";
import { hangman } from "./hangman";
import { lingo } from "./lingo";
import type { GameParts } from "./parts";
import { ticTacToe } from "./tic-tac-toe";
import { wheel } from "./wheel";

export const GAMES: { [Name in GameName]: GameParts<Extract<Game, { game: Name }>> } = {
  hangman,
  "wheel-of-fortune": wheel,
  "tic-tac-toe": ticTacToe,
  lingo,
};

/** What "Host a party" offers first. */
export const PARTY_GAME: GameName = "wheel-of-fortune";

/** The compiler can't see that a game's name picks the parts that take that game. */
export const partsOf = ({ game }: Pick<Game, "game">) => GAMES[game] as unknown as GameParts<Game>;
