import type { Count } from "../../domain/challenges/figures";
import type { Driver, Statement } from "../driver";
import type { Entrant } from "./progress";

// Each count is split over this many rows, so that writes seldom change the same one. A read adds them up.
const SHARDS = 16;

const ADD_TO_COUNT = `
  INSERT INTO challenge_counts (challenge_id, puzzle, counter, shard, amount) VALUES (?, ?, ?, ?, ?)
  ON CONFLICT (challenge_id, puzzle, counter, shard)
  DO UPDATE SET amount = challenge_counts.amount + excluded.amount`;

export function addToCounts(
  { challengeId, playerId }: Entrant,
  counts: readonly Count[],
): Statement[] {
  // An id ends in random symbols.
  const shard = parseInt(playerId.slice(-4), 36) % SHARDS;
  return counts.map(({ puzzle, counter, amount }) => ({
    sql: ADD_TO_COUNT,
    params: [challengeId, puzzle, counter, shard, amount],
  }));
}

export function readCounts(db: Driver, challengeId: string, from: number, to: number) {
  return db.read<Count>(
    `SELECT puzzle, counter, sum(amount) AS amount FROM challenge_counts
     WHERE challenge_id = ? AND puzzle >= ? AND puzzle <= ? GROUP BY puzzle, counter`,
    [challengeId, from, to],
  );
}
