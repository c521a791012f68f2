/**
 * Gives a test for the queries that a function of `src/storage` sends, so that a spy can pick them out
 * however their SQL is worded. `use` calls the function once, with the driver that it is given.
 */
export async function sentBy(use) {
  const sent = new Set();
  const read = async (sql) => (sent.add(sql), []);
  await use({ read });
  if (sent.size === 0) throw new Error("The function sent no query");
  return (sql) => sent.has(sql);
}

/** Whether a write has a statement of the same kind as `example`, whatever its values. */
export const hasOneLike = (statements, example) =>
  statements.some(({ sql }) => sql === example.sql);

/** Whether a write stores any of these words, in either case. */
export function storesAnyOf(statements, words) {
  const wanted = new Set(words.map((word) => word.toUpperCase()));
  return statements.some(({ params }) => params.some((one) => wanted.has(`${one}`.toUpperCase())));
}
