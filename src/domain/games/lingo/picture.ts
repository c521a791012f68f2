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
import { count, labelled } from "../../phrasing";
import { itemAt } from "../../random";
import { type Content, element } from "../../pictures/svg";
import { isRightToLeft } from "../../pictures/typesetting";
import type { Lingo, Mark, MarkedWord } from "./types";

const SIDE = 56;
const GAP = 8;
const MIN_WIDTH = 384;
const MEANINGS = { correct: "in place", present: "elsewhere", absent: "not there" };
const EMPTY_TILE = { ...PLAIN_TILE, fill: COLOURS.paper, edge: COLOURS.faint };

export function picture({ view, options, results }: Scene<Lingo>): string {
  const rowWidth = characters(view.pattern).length * (SIDE + GAP) - GAP;
  const width = Math.max(MIN_WIDTH, rowWidth);
  const isMirrored = isRightToLeft(view.guesses[0]?.word ?? view.pattern, options.language);
  const row = (word: string, draw: (letter: string, at: number) => Content): Block => {
    const tiles = characters(word).map(draw);
    const content = (isMirrored ? tiles.toReversed() : tiles).map((drawn, column) =>
      moved((width - rowWidth) / 2 + column * (SIDE + GAP), 0, drawn),
    );
    return { height: SIDE, content };
  };

  const guessed = view.guesses.map(({ word, marks }) =>
    row(word, (letter, at) => markedTile(letter, itemAt(marks, at), SIDE)),
  );
  const toCome = Array.from({ length: view.guessesLeft }, (_, index) =>
    index === 0 && view.answer === null
      ? row(view.pattern, (letter) => tile(letter, SIDE, SIDE, PLAIN_TILE))
      : row(view.pattern, () => tile(HIDDEN, SIDE, SIDE, EMPTY_TILE)),
  );
  const heading = { height: 16, content: label("The word was", width / 2, 6, 15) };
  const answer =
    view.answer === null || results[0] === "won"
      ? null
      : stack([heading, row(view.answer, (letter) => tile(letter, SIDE, SIDE, UNFOUND_TILE))], GAP);
  const ending = results[0] === "won" ? "You win!" : "Game over";
  const status = results[0] ? ending : `${count(view.guessesLeft, "guess", "guesses")} left`;

  return card({
    title: "Lingo",
    status,
    description: [
      status,
      ...labelled("Category", view.category),
      ...labelled("Clue", view.clue),
      ...view.guesses.map(describeGuess),
      `Secret word: ${spellOut(view.pattern)}`,
      ...labelled("Answer", view.answer),
    ],
    width,
    body: stack(
      [
        caption("Category", view.category, width),
        stack([...guessed, ...toCome], GAP),
        caption("Clue", view.clue, width),
        answer,
        legend(width),
      ],
      22,
    ),
  });
}

function describeGuess({ word, marks }: MarkedWord): string {
  const letters = characters(word).map((letter, at) => `${letter} ${MEANINGS[itemAt(marks, at)]}`);
  return `${word}: ${letters.join(", ")}`;
}

/** Each mark has a shape of its own: a solid square, a circle, or the bare letter. */
function markedTile(letter: string, mark: Mark, side: number): Content {
  const { teal, white, gold, ink, muted, faint } = COLOURS;
  if (mark === "correct")
    return tile(letter, side, side, { fill: teal, edge: teal, letter: white });
  if (mark === "absent")
    return tile(letter, side, side, { fill: white, edge: faint, letter: muted });
  const middle = side / 2;
  return [
    element("circle", {
      cx: middle,
      cy: middle,
      r: middle,
      fill: gold,
      stroke: ink,
      "stroke-width": 2,
    }),
    tile(letter, side, side, { fill: "none", edge: "none", letter: ink }),
  ];
}

function legend(width: number): Block {
  const [side, pitch] = [20, 120];
  const content = (["correct", "present", "absent"] as const).map((mark, index) =>
    moved(width / 2 + (index - 1.4) * pitch, 0, [
      markedTile(HIDDEN, mark, side),
      label(MEANINGS[mark], side + 7, side / 2, 13, { "text-anchor": "start", "font-weight": 400 }),
    ]),
  );
  return { height: side, content };
}
