import { deleteSome, type Driver, type Statement } from "./driver";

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
  const [receipt] = await db.read<Receipt>(
    "SELECT fingerprint, outcome FROM receipts WHERE scope = ? AND caller_id = ? AND request_key = ?",
    [scope, callerId, key],
  );
  return receipt;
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
  };
}

export function deleteReceipts(scope: string): Statement {
  return { sql: "DELETE FROM receipts WHERE scope = ?", params: [scope] };
}

export function purgeReceipts(db: Driver, madeBefore: number): Promise<boolean> {
  return deleteSome(db, "receipts", "scope, caller_id, request_key", "created_at < ?", [
    madeBefore,
  ]);
}
