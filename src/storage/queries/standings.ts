import type { Tally } from "../../domain/match/match";
import type { Score } from "../../domain/match/scores";
import type { Driver, Statement } from "../driver";
import { addUp, tallyParams } from "./scores";

/** One ranking of players. */
export interface Board {
  /** Null for the server's own. */
  readonly groupId: string | null;
  /** What is ranked, such as a game by its name. */
  readonly subject: string;
  readonly period: string;
}

/** A place on a board: by points, then by tiebreak, the highest first. */
export interface Place {
  readonly points: number;
  readonly tiebreak: number;
  readonly playerId: string;
}

export interface Standing extends Tally, Place {
  readonly name: string;
}

const boardParams = ({ groupId, subject, period }: Board) => [groupId ?? "", subject, period];

const ADD_TO_STANDING = `
  INSERT INTO standings
    (player_id, group_id, subject, period, won, lost, drawn, points, tiebreak, expires_at)
  SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?
  ON CONFLICT (player_id, group_id, subject, period) DO UPDATE SET ${addUp("standings", "tiebreak")}`;

export function addToStanding(
  board: Board,
  { playerId, result, points }: Pick<Score, "playerId" | "result" | "points">,
  { tiebreak = 0, expiresAt = null }: { tiebreak?: number; expiresAt?: number | null },
): Statement {
  return {
    sql: ADD_TO_STANDING,
    params: [...boardParams(board), ...tallyParams(result), points, tiebreak, expiresAt, playerId],
  };
}

const ON_THE_BOARD = "s.group_id = ? AND s.subject = ? AND s.period = ? AND s.is_hidden = 0";
const SELECT_STANDING = `
  SELECT s.player_id AS "playerId", p.name, s.points, s.tiebreak, s.won, s.lost, s.drawn
  FROM standings s JOIN players p ON p.id = s.player_id WHERE ${ON_THE_BOARD}`;

/** One page, read straight off the index: those who come after the place `below`. */
export function readStandings(db: Driver, board: Board, below: Place, limit: number) {
  return db.read<Standing>(
    `${SELECT_STANDING} AND (s.points, s.tiebreak, s.player_id) < (?, ?, ?)
     ORDER BY s.points DESC, s.tiebreak DESC, s.player_id DESC LIMIT ?`,
    [...boardParams(board), below.points, below.tiebreak, below.playerId, limit],
  );
}
