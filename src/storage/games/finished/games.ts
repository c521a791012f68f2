import type { Match } from "../../../domain/match/match";
import type { Statement } from "../../driver";
import { SNAPSHOT_FORMAT } from "../../snapshot";
import { pack, unpack } from "./packing";

/** A game as text: its snapshot, and the events of each version. */
export interface GameText {
  readonly snapshot: string;
  readonly history: readonly string[];
}

/** What `games` and `finished_games` both say of a game. */
export interface GameColumns {
  readonly id: string;
  readonly version: number;
  readonly format: number;
  readonly tokenless: number;
  readonly updatedAt: number;
}

const packGame = ({ snapshot, history }: GameText) => pack([snapshot, ...history]);

export function unpackGame(packed: Buffer): GameText {
  const [snapshot = "", ...history] = unpack(packed);
  return { snapshot, history };
}

export function insertFinishedGame(game: GameColumns, text: GameText): Statement {
  const { id, version, format, tokenless, updatedAt } = game;
  return {
    sql: `INSERT INTO finished_games (id, version, format, tokenless, updated_at, packed)
          VALUES (?, ?, ?, ?, ?, ?)`,
    params: [id, version, format, tokenless, updatedAt, packGame(text)],
  };
}

export function updateFinishedGame(
  before: Match,
  match: Match,
  history: readonly string[],
): Statement {
  const packed = packGame({ snapshot: JSON.stringify(match), history });
  return {
    sql: `UPDATE finished_games SET version = ?, format = ?, updated_at = ?, packed = ?
          WHERE id = ? AND version = ?`,
    params: [match.version, SNAPSHOT_FORMAT, match.updatedAt, packed, match.id, before.version],
    guard: "game-version",
  };
}
