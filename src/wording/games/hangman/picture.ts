import type { Scene } from "../../../domain/games/engine";
import type { Hangman, HangmanView } from "../../../domain/games/hangman/types";
import { titleOf } from "../../../domain/games/registry";
import { characters, HIDDEN, isLetter } from "../../../domain/letters/letters";
import {
  type Block,
  caption,
  card,
  COLOURS,
  label,
  MARGIN,
  moved,
  PLAIN_TILE,
  stack,
  tile,
  UNFOUND_TILE,
} from "../../pictures/card";
import type { Content } from "../../pictures/svg";
import { isRightToLeft, wrap } from "../../pictures/typesetting";
import type { Say } from "../../say";
import { contestStatus, guessesLeftCaption, scoreboard } from "../contest";
import { answerLine, categoryAndClue, missedLine, patternLine } from "../puzzle";
import { gallows, DRAWING_WIDTH } from "./gallows";
import { snowman } from "./snowman";

const PANEL_WIDTH = 460;
const WIDTH = DRAWING_WIDTH + MARGIN + PANEL_WIDTH;

export function picture(scene: Scene<Hangman>, say: Say, theme?: string): string {
  const { view, options } = scene;
  const isSnowman = theme === "snowman";
  const drawing = (isSnowman ? snowman : gallows)(view.wrongGuesses, options.maxWrongGuesses);
  const missed = view.missedLetters.join(" ");
  const panel = stack(
    [
      caption(say("picture.category"), view.category, PANEL_WIDTH),
      view.pattern ? letterRows(view, options.language) : null,
      caption(say("picture.clue"), view.clue, PANEL_WIDTH),
      caption(say("picture.missed"), missed, PANEL_WIDTH),
      guessesLeftCaption(scene, say, PANEL_WIDTH),
    ],
    22,
  );
  const height = Math.max(drawing.height, panel.height);
  const status = contestStatus(scene, say);
  const score = scoreboard(scene, say, WIDTH);
  const content = [
    moved(0, (height - drawing.height) / 2, drawing.content),
    moved(DRAWING_WIDTH + MARGIN, (height - panel.height) / 2, panel.content),
  ];

  return card({
    locale: say.locale,
    title: isSnowman ? say("hangman.picture.snowman") : say(titleOf("hangman")),
    status,
    description: [
      status,
      say("hangman.picture.misses", {
        misses: view.wrongGuesses,
        allowed: options.maxWrongGuesses,
      }),
      ...categoryAndClue(view, say),
      ...patternLine(view, say),
      ...missedLine(view, say),
      ...score.description,
      ...answerLine(view, say),
    ],
    width: WIDTH,
    body: score.block ? stack([{ height, content }, score.block], 22) : { height, content },
  });
}

function letterRows({ pattern, answer }: HangmanView, language: string): Block {
  const columns = columnsFor(pattern);
  const pitch = PANEL_WIDTH / columns;
  const wrapCells = (text: string) => wrap(text, columns, () => 1).map(characters);
  const shown = wrapCells(answer ?? pattern);
  const isMirrored = isRightToLeft(answer ?? pattern, language);

  const rows = wrapCells(pattern).map((row, line) => ({
    height: pitch * 1.1,
    content: row.map((known, at) => {
      const column = (columns - row.length) / 2 + (isMirrored ? mirror(row, at) : at);
      return moved((column + 0.07) * pitch, 0, cell(known, shown[line]?.[at] ?? known, pitch));
    }),
  }));
  return stack(rows, pitch * 0.25);
}

/** Tiles shrink to keep a word whole and a long phrase compact, but stay large enough to read. */
function columnsFor(pattern: string): number {
  const longestWord = Math.max(...pattern.split(" ").map((word) => characters(word).length));
  const compact = Math.ceil(Math.sqrt(characters(pattern).length * 3));
  return Math.min(22, Math.max(9, longestWord, compact));
}

/** A position's column when the row runs from right to left. Numbers still run the other way. */
function mirror(row: readonly string[], at: number): number {
  const isDigit = (index: number) => /\p{Nd}/u.test(row[index] ?? "");
  let [first, last] = [at, at];
  while (isDigit(at) && isDigit(first - 1)) first -= 1;
  while (isDigit(at) && isDigit(last + 1)) last += 1;
  return row.length - 1 - last + (at - first);
}

function cell(known: string, shown: string, pitch: number): Content {
  const [width, height] = [pitch * 0.86, pitch * 1.1];
  if (known === " ") return null;
  if (isLetter(known)) return tile(known, width, height, PLAIN_TILE);
  if (known !== HIDDEN) return label(known, width / 2, height / 2, pitch * 0.6);
  const blank = { ...PLAIN_TILE, edge: COLOURS.muted };
  return tile(shown, width, height, shown === HIDDEN ? blank : UNFOUND_TILE);
}
