import { ticTacToe } from "../../../../src/domain/games/tic-tac-toe";
import { finish } from "../../../../src/domain/work";
import { mark } from "../../support/moves";

const SQUARES = [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => mark(row, column)));
const COMPUTER = 1;

const openingBy = (first) => ticTacToe.start([], { options: { first } });
const after = ({ state, turn }, move) => ticTacToe.play(state, turn, move);
const legalMoves = (step) => SQUARES.filter((move) => !after(step, move).refused);
const winsAtOnce = (step, move) => after(step, move).leaders?.length === 1;

/** Every move that the computer may make, whatever its random draw. */
function choicesAt({ state, turn }, difficulty) {
  const scene = { view: ticTacToe.view(state), options: { difficulty } };
  const choices = [];
  for (let draw = 0, bound = 1; draw < bound; draw++) {
    const random = (asked) => ((bound = asked), draw);
    choices.push(finish(ticTacToe.computerMove(scene, turn, null, random)));
  }
  return choices;
}

/** The steps that can be reached, whoever opens, when `movesAt` gives the moves to follow. */
function reachable(movesAt) {
  const steps = new Map(["x", "o"].map((first) => [first, openingBy(first)]));
  for (const step of steps.values()) {
    for (const next of step.leaders ? [] : movesAt(step).map((move) => after(step, move))) {
      steps.set(next.state + next.turn, next);
    }
  }
  return [...steps.values()];
}

const worths = new Map();

/** Plain minimax, for the computer: a win is worth more the sooner it comes. */
function worthOf(step) {
  if (step.leaders?.length === 2) return 0;
  if (step.leaders) return step.leaders[0] === COMPUTER ? 100 : -100;
  const key = step.state + step.turn;
  if (!worths.has(key)) {
    const replies = legalMoves(step).map((move) => worthOf(after(step, move)));
    const best = step.turn === COMPUTER ? Math.max(...replies) : Math.min(...replies);
    worths.set(key, best - Math.sign(best));
  }
  return worths.get(key);
}

function bestMoves(step) {
  const moves = legalMoves(step);
  const values = moves.map((move) => worthOf(after(step, move)));
  return moves.filter((_, index) => values[index] === Math.max(...values));
}

const positions = reachable(legalMoves).filter((step) => step.turn === COMPUTER);
const spell = (moves) =>
  moves
    .map(({ row, column }) => `${row}${column}`)
    .sort()
    .join();
const boardsWhere = (isWrong) => positions.filter(isWrong).map((step) => step.state);

test("unbeatable never loses, going first or second, whatever it draws", () => {
  const endings = reachable((step) =>
    step.turn === COMPUTER ? choicesAt(step, "unbeatable") : legalMoves(step),
  ).flatMap((step) => (step.leaders ? [step.leaders.join()] : []));
  expect(new Set(endings)).toEqual(new Set(["1", "0,1"]));
});

test("unbeatable takes the quickest win, and varies among all equally good moves", () => {
  expect(positions).toHaveLength(4520);
  const differs = (step) => spell(choicesAt(step, "unbeatable")) !== spell(bestMoves(step));
  expect(boardsWhere(differs)).toEqual([]);
  expect(choicesAt(openingBy("o"), "unbeatable")).toHaveLength(9);
});

test("medium wins when it can, else blocks when it must, else plays anywhere", () => {
  const differs = (step) => {
    const moves = legalMoves(step);
    const wins = moves.filter((move) => winsAtOnce(step, move));
    const blocks = moves.filter((move) => winsAtOnce({ ...step, turn: 0 }, move));
    const expected = [wins, blocks, moves].find((choices) => choices.length > 0);
    return spell(choicesAt(step, "medium")) !== spell(expected);
  };
  expect(boardsWhere(differs)).toEqual([]);
});

test("easy plays anywhere", () => {
  const differs = (step) => spell(choicesAt(step, "easy")) !== spell(legalMoves(step));
  expect(boardsWhere(differs)).toEqual([]);
});

test("a hint is one of the best moves", () => {
  const isPoor = (step) => {
    const { move } = finish(ticTacToe.advise({ view: ticTacToe.view(step.state) }, step.turn));
    return !spell(bestMoves(step)).includes(spell([move]));
  };
  expect(boardsWhere(isPoor)).toEqual([]);
});
