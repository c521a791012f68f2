import type { ComponentChildren, FunctionComponent } from "preact";
import type { Game, Schemas } from "../api/types";
import type { BoardProps, Frame } from "../game-screen/play";
import type { Label } from "../wording";

/** The fields of a request that only some games let a party's host choose. */
export type PartyRules = Pick<Schemas["WheelOfFortuneRequest"], "minimumPrize" | "bonusRound">;

export interface PartyRulesProps {
  rules: PartyRules;
  /** How many the host has typed. */
  puzzleCount: number;
  onChange: (rules: PartyRules) => void;
}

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
  /** For a game that always has this many seats, and in which a turn can't be skipped. */
  fixedSeats?: number;
  /** Its own choices under "Host a party". */
  party?: {
    usual: PartyRules;
    Rules: FunctionComponent<PartyRulesProps>;
    faultIn: (rules: PartyRules, puzzleCount: number) => string | undefined;
  };
  /** The banner for a moment that the whole room should notice. */
  occasionOf?: (game: Played) => string | undefined;
  /** For the line under the title. */
  factOf?: (game: Played) => string | false | undefined;
  /** What a seat's place card shows. */
  holdingOf?: (game: Played, seat: number) => ComponentChildren;
}
