import type { DatedAnswer } from "../../domain/entries/daily";
import type { Entry } from "../../domain/entries/entry";
import type { Driver, Statement } from "../driver";
import { parseStored } from "../snapshot";

export interface Daily {
  readonly game: string;
  readonly language: string;
  readonly date: string;
}

export async function findDailyPuzzle(
  db: Driver,
  { game, language, date }: Daily,
): Promise<Entry[] | undefined> {
  const [row] = await db.read<{ entries: string }>(
    "SELECT entries FROM daily_puzzles WHERE game = ? AND language = ? AND date = ?",
    [game, language, date],
  );
  return row && parseStored<Entry[]>(row.entries);
}

/** The answers of every date, in this game and language. */
export async function readDailyAnswers(
  db: Driver,
  { game, language }: Daily,
): Promise<DatedAnswer[]> {
  const rows = await db.read<{ date: string; entries: string }>(
    "SELECT date, entries FROM daily_puzzles WHERE game = ? AND language = ?",
    [game, language],
  );
  return rows.flatMap(({ date, entries }) =>
    parseStored<Entry[]>(entries).map(({ answer }) => ({ date, answer })),
  );
}

/** It conflicts if the date has a puzzle, or if another date has made the same claim. */
export function insertDailyPuzzle(
  { game, language, date }: Daily,
  entries: readonly Entry[],
  claim: string,
): Statement {
  return {
    sql: "INSERT INTO daily_puzzles (game, language, date, entries, claim) VALUES (?, ?, ?, ?, ?)",
    params: [game, language, date, JSON.stringify(entries), claim],
  };
}

export async function findDailyGameId(
  db: Driver,
  playerId: string,
  { game, language, date }: Daily,
) {
  const [row] = await db.read<{ game_id: string }>(
    "SELECT game_id FROM daily_games WHERE player_id = ? AND game = ? AND date = ? AND language = ?",
    [playerId, game, date, language],
  );
  return row?.game_id;
}

export function insertDailyGame(
  playerId: string,
  { game, language, date }: Daily,
  gameId: string,
): Statement {
  return {
    sql: "INSERT INTO daily_games (player_id, game, date, language, game_id) VALUES (?, ?, ?, ?, ?)",
    params: [playerId, game, date, language, gameId],
  };
}
