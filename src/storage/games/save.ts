import type { Change, Match } from "../../domain/match/match";
import type { Driver, Statement } from "../driver";
import { updateFinishedGame } from "./finished/games";
import { queueForPacking } from "./finished/queue";
import { SNAPSHOT_FORMAT } from "../snapshot";
import { readHistory } from "./read";

/** Stores a change, provided that the game is still at the version before it. */
export function saveChange(
  db: Driver,
  before: Match | null,
  { match, events }: Change,
): Statement[] | Promise<Statement[]> {
  const eventsJson = JSON.stringify(events);
  if (before?.status !== "finished") return saveUnpacked(before, match, eventsJson);
  return readHistory(db, before).then(({ isPacked, history }) =>
    isPacked
      ? [updateFinishedGame(before, match, [...history, eventsJson])]
      : saveUnpacked(before, match, eventsJson),
  );
}

function saveUnpacked(before: Match | null, match: Match, eventsJson: string): Statement[] {
  return [
    before ? updateGame(before, match, eventsJson) : insertGame(match, eventsJson),
    {
      sql: "INSERT INTO game_events (game_id, version, events) VALUES (?, ?, ?)",
      params: [match.id, match.version, eventsJson],
    },
    ...(match.status === "finished" ? [queueForPacking(match.id)] : []),
  ];
}

function changingColumns(match: Match, eventsJson: string) {
  const neededListId = match.status === "finished" ? null : match.wordListId;
  return [
    match.version,
    SNAPSHOT_FORMAT,
    match.deadline,
    neededListId,
    match.updatedAt,
    JSON.stringify(match),
    eventsJson,
  ];
}

function insertGame(match: Match, eventsJson: string): Statement {
  return {
    sql: `INSERT INTO games
            (version, format, deadline, needed_list_id, updated_at, snapshot, events, id, tokenless)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    params: [...changingColumns(match, eventsJson), match.id, Number(match.ownerId === null)],
  };
}

function updateGame(before: Match, match: Match, eventsJson: string): Statement {
  return {
    sql: `UPDATE games
          SET version = ?, format = ?, deadline = ?, needed_list_id = ?, updated_at = ?,
              snapshot = ?, events = ?
          WHERE id = ? AND version = ?`,
    params: [...changingColumns(match, eventsJson), match.id, before.version],
    guard: "game-version",
  };
}

/** Replaces a finished game's snapshot, and keeps its version and its events. */
export async function rewriteFinishedGame(db: Driver, match: Match): Promise<Statement> {
  const { isPacked, history } = await readHistory(db, match);
  if (isPacked) return updateFinishedGame(match, match, history);
  return {
    // The later time stops the packer from storing the snapshot that it read before this.
    sql: "UPDATE games SET format = ?, snapshot = ?, updated_at = updated_at + 1 WHERE id = ? AND version = ?",
    params: [SNAPSHOT_FORMAT, JSON.stringify(match), match.id, match.version],
    guard: "game-version",
  };
}

/** A write that changes nothing, to learn whether the game could be changed. */
export function touchGame(id: string): Statement {
  return { sql: "UPDATE games SET version = version WHERE id = ?", params: [id] };
}

/** Moves the deadline within a version, so that a move retried with its `If-Match` still holds. */
export function postponeDeadline(match: Match, deadline: number): Statement {
  return {
    sql: `UPDATE games SET deadline = ?, format = ?, snapshot = ?
          WHERE id = ? AND version = ? AND deadline < ?`,
    params: [
      deadline,
      SNAPSHOT_FORMAT,
      JSON.stringify({ ...match, deadline }),
      match.id,
      match.version,
      deadline,
    ],
  };
}
