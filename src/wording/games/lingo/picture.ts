import type { Scene } from "../../../domain/games/engine";
import type { Lingo, Mark, MarkedWord } from "../../../domain/games/lingo/types";
import { isWrong } from "../../../domain/games/lingo/view";
import { titleOf } from "../../../domain/games/registry";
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
import { type Content, element } from "../../pictures/svg";
import { isRightToLeft } from "../../pictures/typesetting";
import type { Say } from "../../say";
import { contestStatus, isContestScene, scoreboard } from "../contest";
import { answerLine, categoryAndClue, patternLine } from "../puzzle";

const SIDE = 56;
const GAP = 8;
const MIN_WIDTH = 384;
// The banner also has the round and a name.
const CONTEST_WIDTH = 560;
const EMPTY_TILE = { ...PLAIN_TILE, fill: COLOURS.paper, edge: COLOURS.faint };

export function picture(scene: Scene<Lingo>, say: Say): string {
  const { view, options } = scene;
  const rowWidth = characters(view.pattern).length * (SIDE + GAP) - GAP;
  const width = Math.max(isContestScene(scene) ? CONTEST_WIDTH : MIN_WIDTH, rowWidth);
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
  const toCome = Array.from({ length: view.pattern ? view.guessesLeft : 0 }, (_, index) =>
    index === 0 && view.answer === null
      ? row(view.pattern, (letter) => tile(letter, SIDE, SIDE, PLAIN_TILE))
      : row(view.pattern, () => tile(HIDDEN, SIDE, SIDE, EMPTY_TILE)),
  );
  const heading = { height: 16, content: label(say("lingo.picture.answer"), width / 2, 6, 15) };
  const answer =
    view.answer === null || !view.guesses.every(isWrong)
      ? null
      : stack([heading, row(view.answer, (letter) => tile(letter, SIDE, SIDE, UNFOUND_TILE))], GAP);
  const status = contestStatus(scene, say);
  const score = scoreboard(scene, say, width);
  const steal = view.steal && scene.turn !== null ? say("lingo.steal-offered") : null;

  return card({
    locale: say.locale,
    title: say(titleOf("lingo")),
    status,
    description: [
      status,
      ...categoryAndClue(view, say),
      ...view.guesses.map((guess) => describeGuess(guess, say)),
      ...patternLine(view, say),
      ...(steal ? [steal] : []),
      ...score.description,
      ...answerLine(view, say),
    ],
    width,
    body: stack(
      [
        caption(say("picture.category"), view.category, width),
        stack([...guessed, ...toCome], GAP),
        caption(say("lingo.picture.steal"), steal, width),
        caption(say("picture.clue"), view.clue, width),
        answer,
        legend(width, say),
        score.block,
      ],
      22,
    ),
  });
}

function describeGuess({ word, marks }: MarkedWord, say: Say): string {
  const letters = characters(word).map((letter, at) =>
    say("lingo.picture.letter", { letter, mark: itemAt(marks, at) }),
  );
  return say("lingo.picture.guess", { word, letters });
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

function legend(width: number, say: Say): Block {
  const [side, pitch] = [20, 120];
  const content = (["correct", "present", "absent"] as const).map((mark, index) =>
    moved(width / 2 + (index - 1.4) * pitch, 0, [
      markedTile(HIDDEN, mark, side),
      label(say("lingo.picture.mark", { mark }), side + 7, side / 2, 13, {
        "text-anchor": "start",
        "font-weight": 400,
      }),
    ]),
  );
  return { height: side, content };
}
