import type { Driver, Statement } from "./driver";
import { EVERY_CALLER, findPackedReceipt } from "./games/finished/receipts";

export interface ReceiptKey {
  /** The id of the game or the player that the receipt is deleted with; empty for neither. */
  readonly scope: string;
  readonly callerId: string;
  readonly key: string;
}

/** How a request with an idempotency key came out the first time. */
export interface Receipt {
  readonly fingerprint: string;
  readonly outcome: string;
}

export async function findReceipt(
  db: Driver,
  { scope, callerId, key }: ReceiptKey,
): Promise<Receipt | undefined> {
  // A receipt of its own comes before the packed row, which has no fingerprint.
  const [row] = await db.read<Receipt & { packed: Buffer | null }>(
    `SELECT fingerprint, outcome, packed FROM receipts WHERE scope = ? AND caller_id = ? AND request_key = ?
     UNION ALL SELECT '', '', packed FROM receipts WHERE scope = ? AND caller_id = ? AND request_key = ''
     ORDER BY fingerprint DESC`,
    [scope, callerId, key, scope, EVERY_CALLER],
  );
  return row?.packed ? findPackedReceipt(row.packed, callerId, key) : row;
}

export function insertReceipt(
  { scope, callerId, key }: ReceiptKey,
  { fingerprint, outcome }: Receipt,
  now: number,
): Statement {
  return {
    sql: `INSERT INTO receipts (scope, caller_id, request_key, fingerprint, created_at, outcome)
          VALUES (?, ?, ?, ?, ?, ?)`,
    params: [scope, callerId, key, fingerprint, now, outcome],
    guard: "receipt",
    lock: scope || key,
  };
}

/**
 * For a move that the same write has just stored. The outcome is a `GameOutcome`, which the database
 * makes from the game's row, since that is quicker than writing the snapshot out twice.
 */
export function insertMoveReceipt(
  { scope, callerId, key }: ReceiptKey,
  fingerprint: string,
  now: number,
): Statement {
  return {
    sql: `INSERT INTO receipts (scope, caller_id, request_key, fingerprint, created_at, outcome)
          SELECT id, ?, ?, ?, ?, '{"isNew":false,"format":' || format || ',"match":' || snapshot || '}'
          FROM games WHERE id = ?`,
    params: [callerId, key, fingerprint, now, scope],
    guard: "receipt",
    lock: scope,
  };
}

export function deleteReceipts(scope: string): Statement {
  return { sql: "DELETE FROM receipts WHERE scope = ?", params: [scope] };
}
