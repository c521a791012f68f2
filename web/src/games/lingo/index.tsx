import type { Lingo } from "../../api/types";
import type { GameParts } from "../parts";
import { roundOf, roundsWonBy } from "../rounds";
import { LingoBoard } from "./board";
import { lingoFrames } from "./frames";
import { LingoOptions } from "./options";
import { Row } from "./row";
import { stealIn } from "./steal";
import { say } from "../../wording";

export const lingo: GameParts<Lingo> = {
  pitch: "lobby.every-guess-tells-you",
  Options: LingoOptions,
  Board: LingoBoard,
  Emblem: () => (
    <div class="rack">
      <Row word="PALE" marks={["correct", "present", "present", "absent"]} />
      <Row word="PLOT" marks={["correct", "correct", "absent", "absent"]} />
      <Row word="PLAY" marks={["correct", "correct", "correct", "correct"]} />
    </div>
  ),
  framesBetween: lingoFrames,
  occasionOf: stealIn,
  factOf: (game) =>
    [roundOf(game), game.options.hardMode && say("table.hard-mode")].filter(Boolean).join(" · "),
  holdingOf: roundsWonBy,
};
