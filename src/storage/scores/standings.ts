import type { Tally } from "../../domain/match/match";
import type { Score } from "../../domain/match/scores";
import { hasChallenge } from "../challenges/players";
import { deleteSome, type Driver, type Statement } from "../driver";
import { addUp, tallyParams } from "./totals";

/** One ranking of players. */
export interface Board {
  /** Null for the server's own. */
  readonly groupId: string | null;
  /** What is ranked, such as a game by its name. */
  readonly subject: string;
  readonly period: string;
  /** For the board of a challenge that only some members have: it then lists no others. */
  readonly isForSome?: boolean;
}

/** A place on a board: by points, then by tiebreak, the highest first. */
export interface Place {
  readonly points: number;
  readonly tiebreak: number;
  readonly playerId: string;
}

export interface Standing extends Tally, Place {
  readonly name: string;
  /** Null but on a board of ratings. */
  readonly rating: number | null;
  readonly deviation: number | null;
}

export const boardParams = ({ groupId, subject, period }: Board) => [
  groupId ?? "",
  subject,
  period,
];

// Selecting from players skips one who has been deleted, and keeps a managed one off the
// server's own boards.
const ADD_TO_STANDING = `
  INSERT INTO standings
    (player_id, group_id, subject, period, won, lost, drawn, points, tiebreak, expires_at)
  SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM players
  WHERE id = ? AND (managed_by IS NULL OR ? <> '')
  ON CONFLICT (player_id, group_id, subject, period) DO UPDATE SET ${addUp("standings", "tiebreak")}`;

export function addToStanding(
  board: Board,
  { playerId, result, points }: Pick<Score, "playerId" | "result" | "points">,
  { tiebreak = 0, expiresAt = null }: { tiebreak?: number; expiresAt?: number | null },
): Statement {
  return {
    sql: ADD_TO_STANDING,
    params: [
      ...boardParams(board),
      ...tallyParams(result),
      points,
      tiebreak,
      expiresAt,
      playerId,
      board.groupId,
    ],
  };
}

const onTheBoard = ({ isForSome }: Board) => `
  s.group_id = ? AND s.subject = ? AND s.period = ? AND s.is_hidden = 0
  ${isForSome ? `AND ${hasChallenge("s.subject", "s.player_id")}` : ""}`;
const selectStanding = (board: Board) => `
  SELECT s.player_id AS "playerId", p.name, s.points, s.tiebreak, s.won, s.lost, s.drawn,
    s.rating, s.deviation
  FROM standings s JOIN players p ON p.id = s.player_id WHERE ${onTheBoard(board)}`;

/** One page, read straight off the index: those who come after the place `below`. */
export function readStandings(db: Driver, board: Board, below: Place, limit: number) {
  return db.read<Standing>(
    `${selectStanding(board)} AND (s.points, s.tiebreak, s.player_id) < (?, ?, ?)
     ORDER BY s.points DESC, s.tiebreak DESC, s.player_id DESC LIMIT ?`,
    [...boardParams(board), below.points, below.tiebreak, below.playerId, limit],
  );
}

export async function findStanding(db: Driver, board: Board, playerId: string) {
  const sql = `${selectStanding(board)} AND s.player_id = ?`;
  return (await db.read<Standing>(sql, [...boardParams(board), playerId]))[0];
}

export async function countAbove(db: Driver, board: Board, { points, tiebreak }: Place) {
  const [row] = await db.read<{ above: number }>(
    `SELECT count(*) AS above FROM standings s
     WHERE ${onTheBoard(board)} AND (s.points, s.tiebreak) > (?, ?)`,
    [...boardParams(board), points, tiebreak],
  );
  return row?.above ?? 0;
}

/** Shows a player on a group's boards if they are a member now, and hides them if not. */
export function followMembership(groupId: string, playerId: string): Statement {
  return {
    sql: `UPDATE standings SET is_hidden = CASE WHEN EXISTS
            (SELECT 1 FROM members WHERE group_id = ? AND player_id = ?) THEN 0 ELSE 1 END
          WHERE player_id = ? AND group_id = ?`,
    params: [groupId, playerId, playerId, groupId],
  };
}

export function deleteStandings(playerId: string, groupId: string, subject: string): Statement {
  const sql = "DELETE FROM standings WHERE player_id = ? AND group_id = ? AND subject = ?";
  return { sql, params: [playerId, groupId, subject] };
}

const STANDING_KEY = "player_id, group_id, subject, period";

export function purgeStandings(db: Driver, now: number): Promise<boolean> {
  return deleteSome(db, "standings", STANDING_KEY, "expires_at <= ?", [now]);
}

export function purgeStandingsOf(db: Driver, groupId: string, subject: string): Promise<boolean> {
  return deleteSome(db, "standings", STANDING_KEY, "group_id = ? AND subject = ?", [
    groupId,
    subject,
  ]);
}

export function purgeStandingsOfGroup(db: Driver, groupId: string): Promise<boolean> {
  return deleteSome(db, "standings", STANDING_KEY, "group_id = ?", [groupId]);
}
