import { type Block, COLOURS, moved, stroke } from "../../pictures/card";
import { type Content, element, rounded } from "../../pictures/svg";
import { DRAWING_HEIGHT, DRAWING_WIDTH } from "./gallows";

const { ink, teal, gold, red, sky, white } = COLOURS;
const [TWIG, WATER, CARROT, SNOW] = ["#96623a", "#8fc1e8", "#ee8130", "#f4f9fc"];
const OUTLINED = { stroke: ink, "stroke-width": 3 };
const [MIDDLE, GROUND] = [132, 284];

const dot = (cx: number, cy: number, r: number, fill: string = ink) =>
  element("circle", { cx, cy, r, fill });
const snowball = (cy: number, r: number) => element("circle", { cy, r, fill: white, ...OUTLINED });
const shape = (d: string, fill: string) => element("path", { d, fill, ...OUTLINED });
const placed = (transform: string, ...content: Content[]) => element("g", { transform }, content);

const HAT = [
  shape("M-18 0V-32H18V0Z", ink),
  stroke("M-17-7H17", red, 6),
  stroke("M-30 0H30", ink, 6),
];
const NOSE = element("path", { d: "M0-4L26 2L0 6Z", fill: CARROT });
const ARM = stroke("M0 0H46M32 0L43-11M32 0L43 10", TWIG, 5);

/** A smiling snowman. Each miss melts him by as much, and the last leaves a puddle. */
export function snowman(misses: number, maxMisses: number): Block {
  const melted = misses / maxMisses;
  const content = [
    element("rect", { width: DRAWING_WIDTH, height: DRAWING_HEIGHT, rx: 16, fill: sky }),
    sun(melted),
    element("path", { d: "M0 262Q140 238 280 266V304q0 16-16 16H16q-16 0-16-16Z", fill: SNOW }),
    moved(MIDDLE, GROUND, puddle(melted), melted < 1 ? figure(melted) : remains()),
  ];
  return { height: DRAWING_HEIGHT, content };
}

function sun(melted: number): Content {
  const radius = 12 + 14 * melted;
  const ray = stroke(`M${rounded(radius + 6)} 0h${rounded(2 + 9 * melted)}`, gold, 4);
  const rays = [0, 45, 90, 135, 180, 225, 270, 315].map((angle) => placed(`rotate(${angle})`, ray));
  return moved(228, 52, dot(0, 0, radius, gold), rays);
}

function puddle(melted: number): Content {
  if (melted === 0) return null;
  const [across, deep] = [rounded(50 + 62 * melted), rounded(8 + 14 * melted)];
  const arc = `A${across} ${deep} 0 0 0`;
  return element("path", { d: `M${-across} 0${arc} ${across} 0${arc} ${-across} 0Z`, fill: WATER });
}

/** From the ground up. He sinks faster than he shrinks, his arms droop and his hat slips. */
function figure(melted: number): Content {
  const size = `scale(${rounded(1 - 0.3 * melted)} ${rounded(1 - 0.68 * melted)})`;
  const arm = placed(`translate(36 -128) rotate(${rounded(-30 + 85 * melted)})`, ARM);
  return placed(size, [
    [arm, placed("scale(-1 1)", arm)],
    [snowball(-48, 52), snowball(-118, 39), snowball(-176, 29)],
    [dot(0, -122, 4), dot(0, -102, 4), dot(0, -56, 4)],
    [stroke("M-24-151Q0-139 24-151", teal, 11), stroke("M17-146L23-118", teal, 11)],
    [dot(-10, -184, 3.5), dot(10, -184, 3.5), stroke("M-12-165Q-2-156 10-163", ink, 3)],
    moved(0, -175, NOSE),
    placed(`translate(0 -176) rotate(${rounded(-35 * melted)}) translate(0 -25)`, HAT),
  ]);
}

function remains(): Content {
  return [
    placed("translate(-58 6) rotate(186)", ARM),
    placed("translate(56 6) rotate(-10)", ARM),
    stroke("M-34 12Q-12 4 8 13T40 12", teal, 9),
    placed("translate(-26 -6) rotate(-10)", HAT),
    [dot(16, -8, 3.5), dot(32, -9, 3.5), moved(22, 0, NOSE)],
  ];
}
