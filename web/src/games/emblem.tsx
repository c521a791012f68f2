import type { GameName, Schemas } from "../api/types";
import { Gallows } from "./hangman/gallows";
import { Snowman } from "./hangman/snowman";
import { type Theme, useTheme } from "./hangman/theme";
import { Row } from "./lingo/row";
import { Mark } from "./tic-tac-toe/mark";
import { Wheel } from "./wheel/wheel";

const WEDGES: Schemas["Wedge"][] = [
  900,
  500,
  700,
  "bankrupt",
  600,
  800,
  550,
  650,
  300,
  "lose-a-turn",
  400,
  750,
];
const MARKS: ("X" | "O" | null)[] = ["X", null, "O", "O", "X", null, null, "O", "X"];

const EMBLEMS = {
  hangman: (theme: Theme) => (
    <div class="slate">
      {theme === "snowman" ? <Snowman melted={0} /> : <Gallows drawn={0.8} />}
    </div>
  ),
  "wheel-of-fortune": () => <Wheel wedges={WEDGES} />,
  "tic-tac-toe": () => (
    <div class="grid">
      {MARKS.map((mark) => (
        <span class="square">{mark && <Mark mark={mark} />}</span>
      ))}
    </div>
  ),
  lingo: () => (
    <div class="rack">
      <Row word="PALE" marks={["correct", "present", "present", "absent"]} />
      <Row word="PLOT" marks={["correct", "correct", "absent", "absent"]} />
      <Row word="PLAY" marks={["correct", "correct", "correct", "correct"]} />
    </div>
  ),
};

/** A still life of a game, made of its own pieces. */
export function Emblem({ name }: { name: GameName }) {
  return (
    <div class="emblem" aria-hidden="true">
      {EMBLEMS[name](useTheme())}
    </div>
  );
}
