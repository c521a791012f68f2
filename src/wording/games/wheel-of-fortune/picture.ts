import type { Scene } from "../../../domain/games/engine";
import { titleOf } from "../../../domain/games/registry";
import { layOut, ROW_WIDTHS } from "../../../domain/games/wheel-of-fortune/board";
import type { WheelOfFortune, WheelView } from "../../../domain/games/wheel-of-fortune/types";
import { characters, HIDDEN } from "../../../domain/letters/letters";
import { message } from "../../../domain/message";
import { itemAt } from "../../../domain/random";
import {
  type Block,
  caption,
  card,
  COLOURS,
  moved,
  PLAIN_TILE,
  stack,
  tile,
  UNFOUND_TILE,
} from "../../pictures/card";
import { element } from "../../pictures/svg";
import type { Say } from "../../say";
import { bannerOf, clipped, headingOf, podiums } from "../podiums";
import { answerLine, categoryAndClue, missedLine, spellOut } from "../puzzle";
import { narrateRoundStart } from "../rounds";
import { WHEEL_SIZE, wheelPicture } from "./wheel-picture";

type WheelScene = Scene<WheelOfFortune>;

const CELL = { width: 32, height: 42, gap: 5 };
const BOARD_PADDING = 14;
const COLUMNS = Math.max(...ROW_WIDTHS);
const PANEL_LEFT = WHEEL_SIZE + 36;
const PANEL_WIDTH = COLUMNS * (CELL.width + CELL.gap) - CELL.gap + 2 * BOARD_PADDING;
const WIDTH = PANEL_LEFT + PANEL_WIDTH;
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
  const round = view.bonus ? [message("wheel.bonus-round")] : narrateRoundStart(view.round, scene);
  const status = [...round.map((sentence) => say(sentence)), statusOf(scene, say)].join(" ");
  const ownHeading = scene.seats.length === 1 ? say("wheel.picture.winnings") : undefined;
  const money = podiums(scene, say, WIDTH, (seat) => ({
    heading: ownHeading,
    score: say("wheel.picture.amount", { amount: itemAt(view.winnings, seat) }),
    note: say("wheel.picture.banked", { banked: itemAt(view.banked, seat) }),
  }));

  return card({
    locale: say.locale,
    title: say(titleOf("wheel-of-fortune")),
    status,
    description: [
      status,
      ...categoryAndClue(view, say),
      ...(view.pattern ? [say("wheel.puzzle", { pattern: spellOut(view.pattern, say) })] : []),
      ...missedLine(view, say),
      ...view.winnings.map((amount, seat) => {
        const heading = ownHeading ?? headingOf(seat, scene, say);
        return say("wheel.picture.money", { heading, amount, banked: itemAt(view.banked, seat) });
      }),
      ...answerLine(view, say),
    ],
    width: WIDTH,
    body: stack([{ height, content: stage }, money], 22),
  });
}

function statusOf(scene: WheelScene, say: Say): string {
  const { view, turn } = scene;
  if (turn === null) return bannerOf(scene, say);
  const who = clipped(turn, scene, say);
  if (view.spin) return say("wheel.picture.to-guess", { value: view.spin.value, ...who });
  if (view.triesLeft) return say("wheel.picture.to-solve", { tries: view.triesLeft, ...who });
  return bannerOf(scene, say);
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
