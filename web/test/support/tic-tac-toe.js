const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const scores = new Map();

const free = (cells) => [...cells.keys()].filter((at) => !cells[at]);

/** What putting `mark` at that square is worth to whoever does it. */
function worth(cells, at, mark) {
  const next = cells.with(at, mark);
  const key = next.join();
  if (!scores.has(key)) {
    const hasWon = LINES.some((line) => [...line].every((square) => next[square] === mark));
    const answers = hasWon
      ? [-1]
      : free(next).map((to) => worth(next, to, mark === "X" ? "O" : "X"));
    scores.set(key, answers.length > 0 ? -Math.max(...answers) : 0);
  }
  return scores.get(key);
}

/** X's best move, found without a hint, which would keep the game off the leaderboard. */
export function bestSquare(board) {
  const cells = board.flat();
  const [at] = free(cells).sort((a, b) => worth(cells, b, "X") - worth(cells, a, "X"));
  return { row: Math.floor(at / 3) + 1, column: (at % 3) + 1 };
}
