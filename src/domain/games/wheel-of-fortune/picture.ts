import {
  type Block,
  caption,
  card,
  COLOURS,
  label,
  moved,
  PLAIN_TILE,
  spellOut,
  stack,
  tile,
  UNFOUND_TILE,
} from "../../pictures/card";
import type { Scene } from "../engine";
import { characters, HIDDEN } from "../../letters/letters";
import { dollars, labelled } from "../../phrasing";
import { itemAt } from "../../random";
import { element } from "../../pictures/svg";
import { clip, widthOf } from "../../pictures/typesetting";
import { YOU } from "../names";
import { layOut, ROW_WIDTHS } from "./board";
import { who, wins } from "./text";
import type { WheelOfFortune, WheelView } from "./types";
import { WHEEL_SIZE, wheelPicture } from "./wheel-picture";

type WheelScene = Scene<WheelOfFortune>;

const CELL = { width: 32, height: 42, gap: 5 };
const BOARD_PADDING = 14;
const COLUMNS = Math.max(...ROW_WIDTHS);
const PANEL_LEFT = WHEEL_SIZE + 36;
const PANEL_WIDTH = COLUMNS * (CELL.width + CELL.gap) - CELL.gap + 2 * BOARD_PADDING;
const WIDTH = PANEL_LEFT + PANEL_WIDTH;
const BANNER_NAME_EMS = 12;
const UNUSED_CELL = { ...PLAIN_TILE, fill: COLOURS.teal, edge: COLOURS.teal };
const LIT_CELL = { ...PLAIN_TILE, edge: COLOURS.white };

export function picture(scene: WheelScene): string {
  const { view, options } = scene;
  const missed = view.missedLetters.join(" ");
  const panel = stack(
    [
      caption("Category", view.category, PANEL_WIDTH),
      letterBoard(view),
      caption("Clue", view.clue, PANEL_WIDTH),
      caption("Missed", missed, PANEL_WIDTH),
    ],
    14,
  );
  const height = Math.max(WHEEL_SIZE, panel.height);
  const stage = [
    moved(0, (height - WHEEL_SIZE) / 2, wheelPicture(options.wheel, view.spin?.wedge ?? null)),
    moved(PANEL_LEFT, (height - panel.height) / 2, panel.content),
  ];
  const round = options.rounds > 1 ? `Round ${view.round} of ${options.rounds}. ` : "";
  const status = round + statusOf(scene);

  return card({
    title: "Wheel of Fortune",
    status,
    description: [
      status,
      ...labelled("Category", view.category),
      ...labelled("Clue", view.clue),
      ...labelled("Puzzle", spellOut(view.pattern)),
      ...labelled("Missed letters", missed),
      ...view.winnings.map((winnings, seat) => {
        const banked = dollars(itemAt(view.banked, seat));
        return `${headingOf(seat, scene)}: ${dollars(winnings)}, with ${banked} banked`;
      }),
      ...labelled("Answer", view.answer),
    ],
    width: WIDTH,
    body: stack([{ height, content: stage }, podiums(scene)], 22),
  });
}

function statusOf(scene: WheelScene): string {
  const { view, turn, results } = scene;
  const nameOf = (seat: number) => clip(who(seat, scene), BANNER_NAME_EMS);
  if (turn !== null) {
    const player = nameOf(turn) === YOU ? "Your turn" : `${nameOf(turn)} to play`;
    return view.spin ? `${player}: a consonant for ${dollars(view.spin.value)}` : player;
  }
  if (scene.isCalledOff) return "Called off";
  if (view.answer === null) return "Waiting for players";
  const winner = results.indexOf("won");
  if (winner >= 0) return `${wins(nameOf(winner))}!`;
  return results.includes("drawn") && !results.includes("lost") ? "A draw" : "Game over";
}

function letterBoard({ board, answer }: WheelView): Block {
  const shown = (answer === null ? board : layOut(answer)).map(characters);
  const height = board.length * (CELL.height + CELL.gap) - CELL.gap + 2 * BOARD_PADDING;
  const cells = board.map(characters).map((row, line) =>
    row.map((known, at) => {
      const letter = shown[line]?.[at] ?? known;
      const lit = known === letter ? LIT_CELL : UNFOUND_TILE;
      return moved(
        BOARD_PADDING + ((COLUMNS - row.length) / 2 + at) * (CELL.width + CELL.gap),
        BOARD_PADDING + line * (CELL.height + CELL.gap),
        known === " "
          ? tile(HIDDEN, CELL.width, CELL.height, UNUSED_CELL)
          : tile(letter, CELL.width, CELL.height, lit),
      );
    }),
  );
  return { height, content: [element("rect", { width: PANEL_WIDTH, height, rx: 16 }), cells] };
}

/** `ems` is the room for it. Only the name is ever cut short. */
function headingOf(seat: number, scene: WheelScene, ems = Infinity): string {
  const { turn, results } = scene;
  if (results.length === 1) return "Winnings";
  const waiting = scene.seats[seat]?.isOpen ? "empty" : null;
  const standing = results[seat] ?? (seat === turn ? "to play" : waiting);
  const suffix = standing ? `, ${standing}` : "";
  return clip(who(seat, scene), ems - widthOf(suffix)) + suffix;
}

function podiums(scene: WheelScene): Block {
  const { winnings, banked } = scene.view;
  const [height, gap] = [84, 10];
  const pitch = Math.min(220, (WIDTH + gap) / winnings.length);
  const left = (WIDTH + gap - pitch * winnings.length) / 2;
  const width = pitch - gap;
  const content = winnings.map((amount, seat) => {
    const isLit = seat === scene.turn || scene.results[seat] === "won";
    const edge = { stroke: isLit ? COLOURS.ink : COLOURS.faint, "stroke-width": 2 };
    const fill = isLit ? COLOURS.gold : COLOURS.white;
    return moved(left + seat * pitch, 0, [
      element("rect", { width, height, rx: 12, fill, ...edge }),
      label(headingOf(seat, scene, width / 13), width / 2, 18, 13),
      label(dollars(amount), width / 2, 43, 21),
      label(`Banked ${dollars(itemAt(banked, seat))}`, width / 2, 67, 12, { "font-weight": 400 }),
    ]);
  });
  return { height, content };
}
