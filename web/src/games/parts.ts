import type { ComponentChildren, FunctionComponent } from "preact";
import type { Game } from "../api/types";
import type { BoardProps, Frame } from "../table/play";
import type { Label } from "../wording";

/** What a game's folder gives the rest of the app. */
export interface GameParts<Played extends Game> {
  /** Its line in the lobby. */
  pitch: Label;
  /** A still life of the game, made of its own pieces. */
  Emblem: FunctionComponent;
  Options: FunctionComponent;
  Board: FunctionComponent<BoardProps<Played>>;
  /** A reply holds a move and every computer's answer to it. These are the steps between. */
  framesBetween?: (before: Played, after: Played) => Frame[];
  /** In place of the server's message. */
  messageOf?: (game: Played, isReplaying: boolean) => string;
  /** For the line under the title. */
  factOf?: (game: Played) => string | false | undefined;
  /** What a seat's place card shows. */
  holdingOf?: (game: Played, seat: number) => ComponentChildren;
}
