import type { Lingo } from "../../api/types";
import type { GameParts } from "../parts";
import { LingoBoard } from "./board";
import { LingoOptions } from "./options";
import { Row } from "./row";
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
  factOf: (game) => game.options.hardMode && say("table.hard-mode"),
};
