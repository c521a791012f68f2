import { HIDDEN } from "../../domain/letters/letters";
import { type Attributes, type Content, element, type Element, rounded, serialize } from "./svg";
import { isRightToLeft, widthOf, wrap } from "./typesetting";

// The look that every game's picture shares.

export const COLOURS = {
  paper: "#fbf6ea",
  white: "#ffffff",
  ink: "#1f2a44",
  muted: "#5c6478",
  faint: "#d9d2c0",
  teal: "#12756b",
  gold: "#f4bd45",
  red: "#b93a2b",
  sky: "#dceef5",
} as const;

export const MARGIN = 28;
const BANNER_HEIGHT = 56;
const [TITLE_SIZE, STATUS_SIZE] = [22, 17];

/** Something drawn from the origin downwards. */
export interface Block {
  readonly height: number;
  readonly content: Content;
}

export interface Card {
  /** Tells a screen reader how to pronounce the description. */
  readonly locale: string;
  readonly title: string;
  /** A few words for the banner. */
  readonly status: string;
  /** The whole position, a line at a time, for those who can't see it. */
  readonly description: readonly string[];
  /** Of the body, without the margins. */
  readonly width: number;
  readonly body: Block;
}

export function card({ locale, title, status, description, width: inner, body }: Card): string {
  const width = inner + 2 * MARGIN;
  const height = Math.ceil(BANNER_HEIGHT + body.height + 2 * MARGIN);
  const middle = BANNER_HEIGHT / 2;
  // Both shrink where a language's words are too long for the banner.
  const wanted = widthOf(title) * TITLE_SIZE + widthOf(` ${status}`) * STATUS_SIZE;
  const scale = Math.min(1, inner / wanted);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    lang: locale,
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": "'Noto Sans', 'Segoe UI', Helvetica, Arial, sans-serif",
    "font-weight": 700,
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    fill: COLOURS.ink,
  };
  return serialize(
    element("svg", root, [
      element("title", {}, `${title}: ${status}`),
      element("desc", {}, description.map(withPause).join(" ")),
      element("rect", { width, height, fill: COLOURS.paper }),
      element("rect", { width, height: BANNER_HEIGHT }),
      label(title, MARGIN, middle, TITLE_SIZE * scale, {
        fill: COLOURS.white,
        "text-anchor": "start",
      }),
      label(status, width - MARGIN, middle, STATUS_SIZE * scale, {
        fill: COLOURS.gold,
        "text-anchor": "end",
      }),
      moved(MARGIN, BANNER_HEIGHT + MARGIN, body.content),
    ]),
  );
}

/** A screen reader pauses at punctuation. A line may end in a user's clue, which may have its own. */
function withPause(line: string): string {
  return /\p{Sentence_Terminal}$/u.test(line) ? line : `${line}.`;
}

export function moved(x: number, y: number, ...content: Content[]): Element {
  return element("g", { transform: `translate(${rounded(x)} ${rounded(y)})` }, content);
}

export function stroke(d: string, colour: string, width: number): Element {
  return element("path", { d, fill: "none", stroke: colour, "stroke-width": width });
}

/** One line of text, with its middle at `y`. */
export function label(text: string, x: number, y: number, size: number, look?: Attributes) {
  return element("text", { x, y: y + size * 0.36, "font-size": size, ...look }, text);
}

/** Blocks one under another. Those that are null take no room. */
export function stack(blocks: readonly (Block | null)[], gap: number): Block {
  let top = 0;
  const content = blocks.map((block) => {
    if (!block) return null;
    const placed = moved(0, top, block.content);
    top += block.height + gap;
    return placed;
  });
  return { height: Math.max(0, top - gap), content };
}

/** Wrapped, centred text under a small heading, or nothing when there is no text. */
export function caption(heading: string, text: string | null, width: number): Block | null {
  if (!text) return null;
  const [size, lineHeight] = [17, 24];
  const lines = wrap(text, width / size);
  const look = { "font-weight": 400, direction: isRightToLeft(text) ? "rtl" : undefined };
  return {
    height: 18 + lines.length * lineHeight,
    content: [
      label(heading.toUpperCase(), width / 2, 7, 11, {
        fill: COLOURS.muted,
        "letter-spacing": 1.5,
      }),
      lines.map((line, row) => label(line, width / 2, 30 + row * lineHeight, size, look)),
    ],
  };
}

export interface TileLook {
  readonly fill: string;
  readonly edge: string;
  readonly letter: string;
  readonly isDashed?: boolean;
}

export const PLAIN_TILE: TileLook = { fill: COLOURS.white, edge: COLOURS.ink, letter: COLOURS.ink };

/** A letter that nobody found, shown once the puzzle has ended. */
export const UNFOUND_TILE: TileLook = {
  fill: COLOURS.white,
  edge: COLOURS.red,
  letter: COLOURS.red,
  isDashed: true,
};

export function tile(letter: string, width: number, height: number, look: TileLook): Content {
  return [
    element("rect", {
      width,
      height,
      rx: width / 7,
      fill: look.fill,
      stroke: look.edge,
      "stroke-width": 2,
      "stroke-dasharray": look.isDashed ? "3 5" : undefined,
    }),
    letter === HIDDEN
      ? null
      : label(letter, width / 2, height / 2, Math.min(width * 0.7, height * 0.56), {
          fill: look.letter,
        }),
  ];
}
