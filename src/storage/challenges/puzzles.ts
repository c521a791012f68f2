import type { NumberedPuzzle } from "../../domain/challenges/challenge";
import { type Driver, insertRows, readByKeys, type Statement } from "../driver";

export interface StoredPuzzle extends NumberedPuzzle {
  /** Rises each time an owner sets it. */
  readonly revision: number;
  readonly isBegun: boolean;
}

type PuzzleRow = Omit<StoredPuzzle, "isBuiltIn" | "isBegun"> & {
  is_built_in: number;
  is_begun: number;
};

const SELECT_PUZZLE = `SELECT puzzle, answer, category, clue, is_built_in, revision, is_begun
                       FROM challenge_puzzles WHERE challenge_id = ?`;
const INSERT_PUZZLE =
  "INSERT INTO challenge_puzzles (challenge_id, puzzle, answer, category, clue, is_built_in) VALUES";

function puzzleOfRow({
  puzzle,
  answer,
  category,
  clue,
  revision,
  ...flags
}: PuzzleRow): StoredPuzzle {
  return {
    puzzle,
    answer,
    category,
    clue,
    revision,
    isBuiltIn: flags.is_built_in === 1,
    isBegun: flags.is_begun === 1,
  };
}

const paramsOf = (id: string, { puzzle, answer, category, clue, isBuiltIn }: NumberedPuzzle) => [
  id,
  puzzle,
  answer,
  category,
  clue,
  Number(isBuiltIn),
];

export async function readPuzzles(db: Driver, id: string, from: number, to: number) {
  const sql = `${SELECT_PUZZLE} AND puzzle >= ? AND puzzle <= ? ORDER BY puzzle`;
  return (await db.read<PuzzleRow>(sql, [id, from, to])).map(puzzleOfRow);
}

export async function readPuzzlesNumbered(db: Driver, id: string, numbers: readonly number[]) {
  const rows = await readByKeys<PuzzleRow>(
    db,
    { sql: `${SELECT_PUZZLE} AND puzzle IN`, params: [id] },
    numbers,
  );
  return rows.map(puzzleOfRow).sort((one, other) => one.puzzle - other.puzzle);
}

export function insertPuzzles(id: string, puzzles: readonly NumberedPuzzle[]): Statement[] {
  return insertRows(
    INSERT_PUZZLE,
    puzzles.map((puzzle) => paramsOf(id, puzzle)),
  );
}

export function replacePuzzle(id: string, puzzle: NumberedPuzzle): Statement {
  return {
    sql: `${INSERT_PUZZLE} (?, ?, ?, ?, ?, ?) ON CONFLICT (challenge_id, puzzle) DO UPDATE
          SET answer = excluded.answer, category = excluded.category, clue = excluded.clue,
              is_built_in = excluded.is_built_in, revision = challenge_puzzles.revision + 1
          WHERE challenge_puzzles.is_begun = 0`,
    params: paramsOf(id, puzzle),
    guard: "unplayed",
  };
}

/** Written when a puzzle's first game starts. A conflict if the puzzle has changed since it was read. */
export function markBegun(id: string, { puzzle, revision }: StoredPuzzle): Statement {
  return {
    sql: "UPDATE challenge_puzzles SET is_begun = 1 WHERE challenge_id = ? AND puzzle = ? AND revision = ?",
    params: [id, puzzle, revision],
    guard: "row",
  };
}
