import type { Result } from "../../domain/games/engine";
import type { Driver, Statement } from "../driver";
import { holdMembership } from "../groups/members";
import { tallyParams } from "./totals";
import { type Board, boardParams, followMembership } from "./standings";

/** Both in thousandths of a point. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
}

/** `played` also serves as the rating's version. */
export type StoredRating = Rating & { readonly played: number };

/** What one game does to one player's rating. */
export interface RatingStep {
  readonly playerId: string;
  readonly result: Result;
  readonly before: StoredRating | undefined;
  readonly after: Rating;
  /** What the board is ordered by. */
  readonly points: number;
}

const OF_PLAYER = "group_id = ? AND subject = ? AND period = ? AND player_id = ?";

/** It also finds the hidden rating of a member who has left. */
export async function findRating(db: Driver, board: Board, playerId: string) {
  const sql = `SELECT rating, deviation, won + lost + drawn AS played FROM standings WHERE ${OF_PLAYER}`;
  return (await db.read<StoredRating>(sql, [...boardParams(board), playerId]))[0];
}

const UPDATE_RATING = `
  UPDATE standings SET won = won + ?, lost = lost + ?, drawn = drawn + ?,
    points = ?, rating = ?, deviation = ?
  WHERE ${OF_PLAYER} AND won + lost + drawn = ?`;

// Selecting from players skips one who has been deleted.
const INSERT_RATING = `
  INSERT INTO standings
    (won, lost, drawn, points, rating, deviation, group_id, subject, period, player_id, tiebreak)
  SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, id, 0 FROM players WHERE id = ?`;

/** A conflict if another game has changed the rating, or made it, since it was read. */
export function saveRating(board: Board, step: RatingStep): Statement[] {
  const { playerId, result, before, after, points } = step;
  const key = [...boardParams(board), playerId];
  const params = [...tallyParams(result), points, after.rating, after.deviation, ...key];
  if (before) {
    return [{ sql: UPDATE_RATING, params: [...params, before.played], guard: "rating" }];
  }

  const insert = { sql: INSERT_RATING, params };
  const { groupId } = board;
  if (groupId === null) return [insert];
  // A player may have quit and left the group while the others played on.
  const whileHeld = { ...holdMembership(groupId, playerId), guard: undefined };
  return [whileHeld, insert, followMembership(groupId, playerId)];
}
