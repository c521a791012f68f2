import { type Block, COLOURS, stroke } from "../../pictures/card";
import { type Content, element } from "../../pictures/svg";

export const DRAWING_WIDTH = 280;
export const DRAWING_HEIGHT = 320;

const { ink, teal, gold, red, sky, white } = COLOURS;
const [WOOD, GRASS, CLOTH, BLUSH] = ["#96623a", "#b5d9a0", "#ffe3b3", "#f29b88"];
const OUTLINED = { stroke: ink, "stroke-width": 3 };

const dot = (cx: number, cy: number, r: number, fill: string) =>
  element("circle", { cx, cy, r, fill });
const ball = (cx: number, cy: number, r: number) =>
  element("circle", { cx, cy, r, fill: CLOTH, ...OUTLINED });
const shape = (d: string, fill: string) => element("path", { d, fill, ...OUTLINED });

/**
 * A smiling puppet on a string, in drawing order. If a game allows at least as many misses as a
 * part's number, that part is drawn for a miss of its own. Otherwise it comes with the part before.
 */
const PARTS: readonly (readonly [number, Content])[] = [
  [1, stroke("M28 292H132", WOOD, 12)],
  [10, stroke("M80 292V32", WOOD, 12)],
  [13, stroke("M48 290L80 252", WOOD, 8)],
  [14, stroke("M112 290L80 252", WOOD, 8)],
  [7, stroke("M64 32H212", WOOD, 12)],
  [11, stroke("M80 80L128 32", WOOD, 8)],
  [9, stroke("M192 26V76", ink, 3)],
  [2, ball(192, 104, 28)],
  [12, dot(182, 101, 3.5, ink)],
  [20, dot(202, 101, 3.5, ink)],
  [15, stroke("M183 114Q192 123 201 114", ink, 3)],
  [24, [dot(174, 111, 4.5, BLUSH), dot(210, 111, 4.5, BLUSH)]],
  [21, shape("M167 90Q171 72 192 72T217 90Z", red)],
  [3, shape("M176 134H208L214 198H170Z", teal)],
  [22, shape("M179 131V147L205 131V147Z", gold)],
  [23, [dot(192, 162, 4, white), dot(192, 180, 4, white)]],
  [25, stroke("M171 197H213", gold, 7)],
  [4, stroke("M173 144L146 172", ink, 6)],
  [16, ball(143, 175, 7)],
  [5, stroke("M211 144L241 122", ink, 6)],
  [17, ball(244, 119, 7)],
  [6, stroke("M182 204L175 246", ink, 6)],
  [18, shape("M180 244V256H156Q156 242 180 244Z", red)],
  [8, stroke("M202 204L209 246", ink, 6)],
  [19, shape("M204 244V256H228Q228 242 204 244Z", red)],
];

const SCENERY = [
  element("rect", { width: DRAWING_WIDTH, height: DRAWING_HEIGHT, rx: 16, fill: sky }),
  dot(250, 56, 16, gold),
  stroke("M22 128H52M32 119H44", white, 16),
  element("path", { d: "M0 288Q140 266 280 292V304q0 16-16 16H16q-16 0-16-16Z", fill: GRASS }),
];

export function gallows(misses: number, maxMisses: number): Block {
  let dueAt = 0;
  const drawn = PARTS.map(([ownMissFrom, part]) => {
    if (maxMisses >= ownMissFrom) dueAt += 1;
    return dueAt <= misses ? part : null;
  });
  return { height: DRAWING_HEIGHT, content: [SCENERY, drawn] };
}
