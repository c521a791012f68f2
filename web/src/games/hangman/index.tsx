import type { Hangman } from "../../api/types";
import type { GameParts } from "../parts";
import { roundOf, roundsWonBy } from "../rounds";
import { HangmanBoard } from "./board";
import { hangmanFrames } from "./frames";
import { HangmanOptions } from "./options";
import { Gallows } from "./gallows";
import { Snowman } from "./snowman";
import { useTheme } from "./theme";

export const hangman: GameParts<Hangman> = {
  pitch: "lobby.find-the-word-before",
  Options: HangmanOptions,
  Board: HangmanBoard,
  Emblem: () => (
    <div class="slate">
      {useTheme() === "snowman" ? <Snowman melted={0} /> : <Gallows drawn={0.8} />}
    </div>
  ),
  framesBetween: hangmanFrames,
  factOf: roundOf,
  holdingOf: roundsWonBy,
};
