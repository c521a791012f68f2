import type { Match } from "../../domain/match/match";
import type { Driver, Statement } from "../driver";
import { makeSnapshot, parseSnapshot, SNAPSHOT_FORMAT, type SnapshotRow } from "../snapshot";

export interface ReceiptKey {
  readonly gameId: string;
  readonly callerId: string | null;
  readonly key: string;
}

/** How a request with an idempotency key came out the first time. */
export interface Receipt {
  readonly fingerprint: string;
  readonly match: Match;
  readonly madeGame: boolean;
}

const keyParams = ({ gameId, callerId, key }: ReceiptKey) => [gameId, callerId ?? "", key];

export async function findReceipt(db: Driver, key: ReceiptKey): Promise<Receipt | undefined> {
  const [row] = await db.read<SnapshotRow & { fingerprint: string; made_game: number }>(
    `SELECT fingerprint, made_game, format, snapshot FROM receipts
     WHERE game_id = ? AND caller_id = ? AND request_key = ?`,
    keyParams(key),
  );
  return (
    row && {
      fingerprint: row.fingerprint,
      match: parseSnapshot(row),
      madeGame: row.made_game === 1,
    }
  );
}

export function insertReceipt(key: ReceiptKey, receipt: Receipt, now: number): Statement {
  const { fingerprint, madeGame, match } = receipt;
  return {
    sql: `INSERT INTO receipts
            (game_id, caller_id, request_key, fingerprint, made_game, created_at, format, snapshot)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    params: [
      ...keyParams(key),
      fingerprint,
      Number(madeGame),
      now,
      SNAPSHOT_FORMAT,
      makeSnapshot(match),
    ],
  };
}
