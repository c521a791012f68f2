const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

/** `cells` is nine marks or nulls, row by row. */
export function hasLine(cells) {
  return LINES.some(
    ([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[b] === cells[c],
  );
}
