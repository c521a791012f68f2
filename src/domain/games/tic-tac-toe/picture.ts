import { card, COLOURS, label, moved, stroke } from "../../pictures/card";
import type { Scene } from "../engine";
import { type Content, element } from "../../pictures/svg";
import { clip } from "../../pictures/typesetting";
import { withMark } from "./text";
import type { Mark, Square, TicTacToe, TicTacToeView } from "./types";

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

export function picture(scene: Scene<TicTacToe>): string {
  const { board, winningLine } = scene.view;
  const status = statusOf(scene);
  const numbers = [1, 2, 3].map((number) => [
    label(String(number), middleOf(number), 6, 14, { fill: COLOURS.muted }),
    label(String(number), 6, middleOf(number), 14, { fill: COLOURS.muted }),
  ]);
  const squares = board.map((marks, row) =>
    marks.map((mark, column) => square({ row: row + 1, column: column + 1 }, mark, scene.view)),
  );
  const line = winningLine?.map(({ row, column }) => `${middleOf(column)} ${middleOf(row)}`);
  const places = winningLine?.map(({ row, column }) => `row ${row}, column ${column}`);

  return card({
    title: "Tic-tac-toe",
    status: statusOf(scene, (name) => clip(name, NAME_EMS)),
    description: [
      status,
      ...board.map(
        (marks, row) => `Row ${row + 1}: ${marks.map((mark) => mark ?? "empty").join(", ")}`,
      ),
      ...(places ? [`Winning line: ${places.join("; ")}`] : []),
    ],
    width: WIDTH,
    body: {
      height: WIDTH - GUTTER,
      content: [numbers, squares, line ? stroke(`M${line.join("L")}`, COLOURS.ink, 8) : null],
    },
  });
}

function statusOf(scene: Scene<TicTacToe>, shorten?: (name: string) => string): string {
  const { turn, results } = scene;
  if (turn !== null) return `${withMark(turn, scene, shorten)} to move`;
  if (scene.isCalledOff) return "Called off";
  if (results.includes("won")) return `${withMark(results.indexOf("won"), scene, shorten)} wins!`;
  return results.includes("drawn") ? "A draw" : "Not started";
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
