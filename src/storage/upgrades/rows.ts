import { countPlayable } from "../../domain/entries/playable";
import { nameKeyOf } from "../../domain/letters/names";
import type { Driver, Statement } from "../driver";
import { unpack } from "../games/finished/packing";
import { findMatch } from "../games/read";
import { deleteJoinCode } from "../join-codes";
import { readEntries } from "../lists/revisions";
import { parseStored } from "../snapshot";
import { readWordGames, recordWordGames } from "./word-records";

// What a migration leaves for code to finish, because SQL can't work it out. This runs before anything
// is served, so no other code meets these rows. It can be stopped and run again, also by two processes.

const ROWS_A_BATCH = 200;
const ENTRIES_A_READ = 2000;

/** Gives the statements for one batch, or none when nothing is left. */
type Step = () => Promise<Statement[]>;

function stepsFor(db: Driver, hashOfInvite: (invite: string) => string): Step[] {
  return [
    () => giveGamesCodes(db, hashOfInvite),
    () => giveMembersNameKeys(db),
    () => countPlayableEntries(db),
    () => shrinkReceipts(db),
    () => readWordGames(db),
    () => recordWordGames(db),
  ];
}

export async function hasRowsToUpgrade(db: Driver): Promise<boolean> {
  const batches = await Promise.all(stepsFor(db, () => "").map((step) => step()));
  return batches.flat().length > 0;
}

export async function upgradeRows(db: Driver, hashOfInvite: (invite: string) => string) {
  for (const step of stepsFor(db, hashOfInvite)) {
    for (let batch = await step(); batch.length > 0; batch = await step()) {
      // "row" means that another process did this batch first.
      const failed = await db.commit(batch);
      if (failed && failed !== "row")
        throw new Error("A row of an earlier release can't be upgraded");
    }
  }
}

/** A migration marks a game that is due a code with a hash that sorts below every real one. */
async function giveGamesCodes(db: Driver, hashOfInvite: (invite: string) => string) {
  const marked = await db.read<{ id: string }>(
    `SELECT target_id AS id FROM join_codes WHERE hash < '-' LIMIT ${ROWS_A_BATCH}`,
  );
  const sql = "UPDATE join_codes SET hash = ? WHERE target_id = ? AND hash < '-'";
  return Promise.all(
    marked.map(async ({ id }) => {
      const invite = (await findMatch(db, id))?.invite;
      return invite ? { sql, params: [hashOfInvite(invite), id] } : deleteJoinCode(id);
    }),
  );
}

async function giveMembersNameKeys(db: Driver): Promise<Statement[]> {
  const members = await db.read<{ id: string; name: string }>(
    `SELECT p.id, p.name FROM members m JOIN players p ON p.id = m.player_id
     WHERE m.name_key IS NULL LIMIT ${ROWS_A_BATCH}`,
  );
  const sql = "UPDATE members SET name_key = ? WHERE player_id = ? AND name_key IS NULL";
  return members.map(({ id, name }) => ({ sql, params: [nameKeyOf(name), id] }));
}

async function countPlayableEntries(db: Driver): Promise<Statement[]> {
  const [revision] = await db.read<{ id: string; language: string | null; count: number }>(
    "SELECT id, language, entry_count AS count FROM word_list_revisions WHERE playable IS NULL LIMIT 1",
  );
  if (!revision) return [];
  const { id, language, count } = revision;
  let playable = countPlayable([], language);
  for (let from = 0; from < count; from += ENTRIES_A_READ) {
    playable = countPlayable(await readEntries(db, id, from, ENTRIES_A_READ), language, playable);
  }
  const sql = "UPDATE word_list_revisions SET playable = ? WHERE id = ?";
  return [{ sql, params: [JSON.stringify(playable), id] }];
}

interface OldReceipt {
  readonly scope: string;
  readonly callerId: string;
  readonly key: string;
  readonly fingerprint: string;
  readonly createdAt: number;
  readonly outcome: string;
  /** All the receipts of a finished game, two lines for each: who asked for what, and the outcome. */
  readonly packed: Buffer | null;
}

async function shrinkReceipts(db: Driver): Promise<Statement[]> {
  const rows = await db.read<OldReceipt>(
    `SELECT scope, caller_id AS "callerId", request_key AS "key", fingerprint,
       created_at AS "createdAt", outcome, packed FROM receipts_to_upgrade LIMIT ${ROWS_A_BATCH}`,
  );
  return rows.flatMap((row) => [
    ...receiptsIn(row).map(({ scope, callerId, key, fingerprint, createdAt, outcome }) => ({
      sql: `INSERT INTO receipts (scope, caller_id, request_key, fingerprint, created_at, outcome)
            VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
      params: [scope, callerId, key, fingerprint, createdAt, withoutSnapshot(outcome)],
    })),
    {
      sql: "DELETE FROM receipts_to_upgrade WHERE scope = ? AND caller_id = ? AND request_key = ?",
      params: [row.scope, row.callerId, row.key],
    },
  ]);
}

function receiptsIn(row: OldReceipt): OldReceipt[] {
  if (!row.packed) return [row];
  const lines = unpack(row.packed);
  return Array.from({ length: lines.length / 2 }, (_, index) => {
    const [asked = "", outcome = ""] = lines.slice(2 * index, 2 * index + 2);
    const [callerId = "", fingerprint = "", ...key] = asked.split(" ");
    return { ...row, callerId, fingerprint, key: key.join(" "), outcome };
  });
}

function withoutSnapshot(outcome: string): string {
  type GameOutcome = { isNew?: boolean; match?: { id: string; version: number } };
  const { match, isNew } = parseStored<GameOutcome>(outcome);
  return match ? JSON.stringify({ id: match.id, version: match.version, isNew }) : outcome;
}
