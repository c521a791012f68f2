import type { Lingo } from "../../api/types";
import type { GameParts } from "../parts";
import { roundOf, roundsWonBy } from "../rounds";
import { LingoBoard } from "./board";
import { lingoFrames } from "./frames";
import { LingoOptions } from "./options";
import { Row } from "./row";
import { stealIn } from "./steal";
import { say } from "../../wording";

/** Three guesses, of which the last is right. None has a letter twice, which keeps the marking simple. */
function Emblem() {
  const words = say("lobby.lingo-rows").split(" ");
  const answer = words.at(-1) ?? "";
  const markOf = (letter: string, at: number) =>
    answer[at] === letter ? "correct" : answer.includes(letter) ? "present" : "absent";
  return (
    <div class="rack">
      {words.map((word) => (
        <Row word={word} marks={Array.from(word, markOf)} />
      ))}
    </div>
  );
}

export const lingo: GameParts<Lingo> = {
  pitch: "lobby.every-guess-tells-you",
  Options: LingoOptions,
  Board: LingoBoard,
  Emblem,
  framesBetween: lingoFrames,
  occasionOf: stealIn,
  factOf: (game) =>
    [roundOf(game), game.options.hardMode && say("table.hard-mode")].filter(Boolean).join(" · "),
  holdingOf: roundsWonBy,
};
