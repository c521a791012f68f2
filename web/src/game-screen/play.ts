import type { ComponentChildren } from "preact";
import type { Game } from "../api/types";

/** What each game's board is given. */
export interface BoardProps<Played extends Game> {
  game: Played;
  /** Whether the server offers this action, and it is this player's to take. */
  can(action: string): boolean;
  /** False on a big screen, or for someone who only watches. */
  hasControls: boolean;
  /** Sends a move and shows its reply. Resolves to whether it was accepted. */
  play(move: () => Promise<Game>): Promise<boolean>;
  /** For what is typed faster than replies come: each move is made on the game as the last left it. */
  playInOrder(name: string, move: (game: Played) => Promise<Game>): Promise<boolean>;
  /** Hint and Give up. A board places them, so that Tab follows the screen. */
  actions: ComponentChildren;
  /** The message, which goes between the board and its controls. */
  children: ComponentChildren;
}

/** A game as it stood part of the way through a change, and how long to show it. */
export interface Frame {
  game: Game;
  ms: number;
}
