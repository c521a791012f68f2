import type { Scene } from "../../../domain/games/engine";
import { titleOf } from "../../../domain/games/registry";
import { layOut, ROW_WIDTHS } from "../../../domain/games/wheel-of-fortune/board";
import type { WheelOfFortune, WheelView } from "../../../domain/games/wheel-of-fortune/types";
import { whoIs } from "../../../domain/games/who";
import { characters, HIDDEN } from "../../../domain/letters/letters";
import { itemAt } from "../../../domain/random";
import {
  type Block,
  caption,
  card,
  COLOURS,
  label,
  moved,
  PLAIN_TILE,
  stack,
  tile,
  UNFOUND_TILE,
} from "../../pictures/card";
import { element } from "../../pictures/svg";
import { clip, widthOf } from "../../pictures/typesetting";
import type { Say } from "../../say";
import { answerLine, categoryAndClue, missedLine, spellOut } from "../puzzle";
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

export function picture(scene: WheelScene, say: Say): string {
  const { view, options } = scene;
  const missed = view.missedLetters.join(" ");
  const panel = stack(
    [
      caption(say("picture.category"), view.category, PANEL_WIDTH),
      letterBoard(view),
      caption(say("picture.clue"), view.clue, PANEL_WIDTH),
      caption(say("picture.missed"), missed, PANEL_WIDTH),
    ],
    14,
  );
  const height = Math.max(WHEEL_SIZE, panel.height);
  const stage = [
    moved(0, (height - WHEEL_SIZE) / 2, wheelPicture(options.wheel, view.spin?.wedge ?? null, say)),
    moved(PANEL_LEFT, (height - panel.height) / 2, panel.content),
  ];
  const round = say("wheel.round", { round: view.round, rounds: options.rounds });
  const status = (options.rounds > 1 ? `${round} ` : "") + statusOf(scene, say);

  return card({
    title: say(titleOf("wheel-of-fortune")),
    status,
    description: [
      status,
      ...categoryAndClue(view, say),
      ...(view.pattern ? [say("wheel.puzzle", { pattern: spellOut(view.pattern, say) })] : []),
      ...missedLine(view, say),
      ...view.winnings.map((amount, seat) => {
        const heading = headingOf(seat, scene, say);
        return say("wheel.picture.money", { heading, amount, banked: itemAt(view.banked, seat) });
      }),
      ...answerLine(view, say),
    ],
    width: WIDTH,
    body: stack([{ height, content: stage }, podiums(scene, say)], 22),
  });
}

/** Whoever sits there, with a name that is cut short if it is wider than `ems`. */
function clipped(seat: number, scene: WheelScene, say: Say, ems: number) {
  const { who, name } = whoIs(seat, scene);
  return { who, name: clip(typeof name === "string" ? name : say(name), ems) };
}

function statusOf(scene: WheelScene, say: Say): string {
  const { view, turn, results } = scene;
  const who = (seat: number) => clipped(seat, scene, say, BANNER_NAME_EMS);
  if (turn !== null) {
    if (!view.spin) return say("wheel.picture.to-play", who(turn));
    return say("wheel.picture.to-guess", { value: view.spin.value, ...who(turn) });
  }
  if (scene.isCalledOff) return say("picture.called-off");
  if (view.answer === null) return say("wheel.picture.waiting");
  if (results.includes("won")) return say("wheel.wins", who(results.indexOf("won")));
  const isDraw = results.includes("drawn") && !results.includes("lost");
  return say(isDraw ? "picture.draw" : "picture.game-over");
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
function headingOf(seat: number, scene: WheelScene, say: Say, ems = Infinity): string {
  const { turn, results } = scene;
  if (results.length === 1) return say("wheel.picture.winnings");
  const idle = scene.seats[seat]?.isOpen ? "empty" : "waiting";
  const standing = results[seat] ?? (seat === turn ? "playing" : idle);
  const headingWith = (name: string) => say("wheel.picture.standing", { name, standing });
  return headingWith(clipped(seat, scene, say, ems - widthOf(headingWith(""))).name);
}

function podiums(scene: WheelScene, say: Say): Block {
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
      label(headingOf(seat, scene, say, width / 13), width / 2, 18, 13),
      label(say("wheel.picture.amount", { amount }), width / 2, 43, 21),
      label(say("wheel.picture.banked", { banked: itemAt(banked, seat) }), width / 2, 67, 12, {
        "font-weight": 400,
      }),
    ]);
  });
  return { height, content };
}
