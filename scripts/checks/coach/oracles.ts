import { readFileSync } from "node:fs";
import { markGuess } from "../../../src/domain/games/lingo/marks";
import { ticTacToe } from "../../../src/domain/games/tic-tac-toe";
import { cellOf } from "../../../src/domain/games/tic-tac-toe/grid";
import { blockedIn } from "../../../src/words/blocked";
import { englishWords } from "../../../src/words/built-in";
import type { Stopwatch } from "./stopwatch";
import type { Figure } from "./word-games";

export function readLines(path: string): string[] {
  return readFileSync(path, "utf8").trim().split(/\r?\n/);
}

const readRows = (path: string) =>
  readLines(path)
    .slice(1)
    .map((line) => line.split("\t"));

const tally = (agreed: readonly boolean[], what: string): Figure => ({
  text: `${agreed.filter(Boolean).length} of ${agreed.length} ${what}`,
  isMet: agreed.length > 0 && agreed.every(Boolean),
});

const MARK_CODES = { correct: "G", present: "Y", absent: "B" };

/** Rows are: guess, answer, marks. */
export function checkMarks(path: string): Figure {
  const agreed = readRows(path).map(([guess = "", answer = "", expected]) => {
    const marks = markGuess(guess.toUpperCase(), answer.toUpperCase());
    return marks.map((mark) => MARK_CODES[mark]).join("") === expected;
  });
  return tally(agreed, "guesses are marked the same");
}

/** Rows are: grid, mover, value, and each move as `cell:value:the ply on which the game ends`. */
export function checkTicTacToe(path: string, { run }: Stopwatch): Figure {
  const options = { difficulty: "unbeatable", first: "x", opponents: ["local"] } as const;
  const lexicon = { list: null, builtIn: englishWords, isBlocked: blockedIn() };
  const unfinished = readRows(path).filter(([, , , moves]) => moves !== "-");
  const agreed = unfinished.map(([grid = "", mover, , moves = ""]) => {
    const seat = mover === "X" ? 0 : 1;
    const view = ticTacToe.view(grid, options, false);
    const seats = [0, 1].map(() => ({ name: null, isComputer: false, isOpen: false }));
    const scene = {
      view,
      options,
      seats,
      turn: seat,
      results: [null, null],
      ruledOut: [],
      scripts: [],
      isCalledOff: false,
    };
    const { move } = run(ticTacToe.advise(scene, seat, lexicon));
    // A win is worth more the sooner it comes, and a loss the later.
    const worth = new Map(
      moves.split(" ").map((cell) => {
        const [number = NaN, value = NaN, ply = NaN] = cell.split(":").map(Number);
        return [number - 1, value * (10 - ply)];
      }),
    );
    return worth.get(cellOf(move)) === Math.max(...worth.values());
  });
  return tally(agreed, "unfinished positions get a best move");
}
