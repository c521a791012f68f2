import type { Wedge } from "../../../domain/games/wheel-of-fortune/types";
import { itemAt } from "../../../domain/random";
import { COLOURS, label, moved } from "../../pictures/card";
import { type Attributes, type Content, element, rounded } from "../../pictures/svg";
import { widthOf } from "../../pictures/typesetting";
import type { Say } from "../../say";

const RADIUS = 172;
const RIM = 10;
export const WHEEL_SIZE = 2 * (RADIUS + RIM);

const { ink, white, gold, red } = COLOURS;
const PAYING_FILLS = [gold, "#8fd3c7", "#f5a08c", "#a9cdf0", "#d3b8ea"];

function wedgeName(wedge: Wedge, say: Say): string {
  if (typeof wedge === "number") return say("wheel.picture.amount", { amount: wedge });
  return say(wedge === "bankrupt" ? "wheel.picture.bankrupt" : "wheel.picture.lose-a-turn");
}

/** The pointer is at three o'clock, where the wedge under it reads level. */
export function wheelPicture(wheel: readonly Wedge[], landedOn: number | null, say: Say): Content {
  const degrees = 360 / wheel.length;
  // At rest, the pointer lies between two wedges.
  const underPointer = landedOn ?? -0.5;
  const wedges = wheel.map((wedge, index) =>
    element(
      "g",
      { transform: `rotate(${rounded((index - underPointer) * degrees)})` },
      sector(wheel.length, { fill: fillOf(wedge, index, wheel.length), stroke: ink }),
      wedgeLabel(wedge, wheel.length, say),
    ),
  );
  const pointer = `M${RADIUS - 5} 0l26-12v24Z`;
  return moved(WHEEL_SIZE / 2, WHEEL_SIZE / 2, [
    element("circle", { r: RADIUS + RIM }),
    wedges,
    landedOn === null
      ? null
      : sector(wheel.length, { fill: "none", stroke: red, "stroke-width": 3.5 }),
    element("circle", { r: 34, stroke: white, "stroke-width": 3 }),
    element("circle", { r: 11, fill: gold }),
    element("path", { d: pointer, fill: red, stroke: white, "stroke-width": 2 }),
  ]);
}

function sector(wedges: number, look: Attributes): Content {
  if (wedges === 1) return element("circle", { r: RADIUS, ...look });
  const half = Math.PI / wedges;
  const [x, y] = [rounded(RADIUS * Math.cos(half)), rounded(RADIUS * Math.sin(half))];
  return element("path", { d: `M0 0L${x} ${-y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`, ...look });
}

function fillOf(wedge: Wedge, index: number, wedges: number): string {
  if (typeof wedge !== "number") return wedge === "bankrupt" ? ink : white;
  const shade = index % PAYING_FILLS.length;
  const wouldMatchFirst = shade === 0 && index > 0 && index === wedges - 1;
  return itemAt(PAYING_FILLS, wouldMatchFirst ? 2 : shade);
}

function wedgeLabel(wedge: Wedge, wedges: number, say: Say): Content {
  const name = wedgeName(wedge, say);
  const end = RADIUS - 10;
  const ems = widthOf(name);
  // The text must fit where it starts, which is where the wedge is narrowest.
  const spread = (2 * Math.PI) / wedges;
  const size = Math.min(22, (end - 42) / ems, (end * spread) / (1 + ems * spread));
  return label(name, end, 0, size, {
    "text-anchor": "end",
    fill: wedge === "bankrupt" ? white : undefined,
  });
}
