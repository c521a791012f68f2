import type { Scene } from "../../../domain/games/engine";
import { titleOf } from "../../../domain/games/registry";
import { markOf } from "../../../domain/games/tic-tac-toe/grid";
import type {
  Mark,
  Square,
  TicTacToe,
  TicTacToeView,
} from "../../../domain/games/tic-tac-toe/types";
import { withoutBidi } from "../../../domain/letters/letters";
import { message, type Text } from "../../../domain/message";
import { card, COLOURS, label, moved, stroke } from "../../pictures/card";
import { type Content, element } from "../../pictures/svg";
import { clip } from "../../pictures/typesetting";
import type { Say } from "../../say";

const PITCH = 116;
const SIDE = 106;
/** Room for the row and column numbers. */
const GUTTER = 20;
const WIDTH = 3 * PITCH + 2 * GUTTER;

/** What the banner has room for. */
const NAME_EMS = 7;

const MARKS: Readonly<Record<Mark, Content>> = {
  X: stroke("M-27-27L27 27M27-27L-27 27", COLOURS.red, 13),
  O: element("circle", { r: 30, fill: "none", stroke: COLOURS.teal, "stroke-width": 13 }),
};

const middleOf = (rowOrColumn: number) => GUTTER + (rowOrColumn - 0.5) * PITCH;

export function picture(scene: Scene<TicTacToe>, say: Say): string {
  const { board, winningLine } = scene.view;
  const numbers = [1, 2, 3].map((number) => [
    label(String(number), middleOf(number), 6, 14, { fill: COLOURS.muted }),
    label(String(number), 6, middleOf(number), 14, { fill: COLOURS.muted }),
  ]);
  const squares = board.map((marks, row) =>
    marks.map((mark, column) => square({ row: row + 1, column: column + 1 }, mark, scene.view)),
  );
  const line = winningLine?.map(({ row, column }) => `${middleOf(column)} ${middleOf(row)}`);
  const places = winningLine?.map((place) => say("tic-tac-toe.picture.square", place));

  return card({
    locale: say.locale,
    title: say(titleOf("tic-tac-toe")),
    status: statusOf(scene, say, NAME_EMS),
    description: [
      statusOf(scene, say),
      ...board.map((marks, row) =>
        say("tic-tac-toe.picture.row", {
          row: row + 1,
          marks: marks.map((mark) => mark ?? message("tic-tac-toe.picture.empty")),
        }),
      ),
      ...(places ? [say("tic-tac-toe.picture.line", { squares: places.join("; ") })] : []),
    ],
    width: WIDTH,
    body: {
      height: WIDTH - GUTTER,
      content: [numbers, squares, line ? stroke(`M${line.join("L")}`, COLOURS.ink, 8) : null],
    },
  });
}

/** A seat's mark, after its player's name if it has one. A name wider than `ems` is cut short. */
export function nameWithMark(seat: number, { seats }: Scene<TicTacToe>, ems = Infinity): Text {
  const name = clip(withoutBidi(seats[seat]?.name ?? ""), ems);
  return name ? message("seat.labelled", { name, label: markOf(seat) }) : markOf(seat);
}

function statusOf(scene: Scene<TicTacToe>, say: Say, nameEms?: number): string {
  const { turn, results } = scene;
  const named = (seat: number) => ({ name: nameWithMark(seat, scene, nameEms) });
  if (turn !== null) return say("tic-tac-toe.picture.to-move", named(turn));
  if (scene.isCalledOff) return say("picture.called-off");
  if (results.includes("won")) return say("tic-tac-toe.wins", named(results.indexOf("won")));
  return say(results.includes("drawn") ? "picture.draw" : "tic-tac-toe.picture.not-started");
}

function square({ row, column }: Square, mark: Mark | null, { winningLine }: TicTacToeView) {
  const isWinning = winningLine?.some((place) => place.row === row && place.column === column);
  return moved(middleOf(column), middleOf(row), [
    element("rect", {
      x: -SIDE / 2,
      y: -SIDE / 2,
      width: SIDE,
      height: SIDE,
      rx: 15,
      fill: isWinning ? COLOURS.gold : COLOURS.white,
      stroke: COLOURS.ink,
      "stroke-width": 2,
    }),
    mark && MARKS[mark],
  ]);
}
