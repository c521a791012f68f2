import type { ComponentChildren } from "preact";
import type { Game } from "../api/types";

/** What each game's board is given. */
export interface BoardProps<Played extends Game> {
  game: Played;
  /** Whether the server offers this action, and it is this player's to take. */
  can(action: string): boolean;
  /** Sends a move and shows its reply. Resolves to whether it was accepted. */
  play(move: () => Promise<Game>): Promise<boolean>;
  /** The message, which goes between the board and its controls. */
  children: ComponentChildren;
}
