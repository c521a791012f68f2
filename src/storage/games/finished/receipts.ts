import { type Driver, readByKeys, type Statement } from "../../driver";
import { pack, unpack } from "./packing";

// Each receipt of a move has a whole snapshot, which differs little from the one before. So those of
// a finished game become one compressed row, with two lines for each: who asked for what, and the outcome.

/** Stands for the caller in that row. */
export const EVERY_CALLER = "*";

// A request's key is a header, so it has no line break.
const LINES = `caller_id || ' ' || fingerprint || ' ' || request_key || ? || outcome`;

interface Gathered {
  readonly scope: string;
  readonly count: number;
  readonly createdAt: number;
  readonly lines: string;
}

function readByScope<Row>(db: Driver, columns: Statement, scopes: readonly string[]) {
  const sql = `SELECT scope, ${columns.sql} FROM receipts WHERE scope IN`;
  const query = { sql, params: columns.params, tail: "GROUP BY scope" };
  return readByKeys<Row & { scope: string }>(db, query, scopes);
}

/** The statements for each game that has receipts. */
export async function packReceipts(
  db: Driver,
  finished: readonly { readonly id: string; readonly version: number }[],
): Promise<Map<string, Statement[]>> {
  const versions = new Map(finished.map(({ id, version }) => [id, version]));
  const counting = { sql: "count(*) AS count", params: [] };
  const counts = await readByScope<{ count: number }>(db, counting, [...versions.keys()]);
  // Requests that change nothing can leave any number of receipts, which are then left to expire.
  const bounded = counts.filter(({ scope, count }) => count <= 2 * (versions.get(scope) ?? 0));
  const games = await readByScope<Gathered>(
    db,
    {
      sql: `count(*) AS count, max(created_at) AS "createdAt", string_agg(${LINES}, ?) AS lines`,
      params: ["\n", "\n"],
    },
    bounded.map(({ scope }) => scope),
  );
  return new Map(games.map((game) => [game.scope, replaceReceipts(game)]));
}

function replaceReceipts({ scope, count, createdAt, lines }: Gathered): Statement[] {
  return [
    // Accepting a rematch adds a receipt, and leaves the game's version as it is.
    {
      sql: "DELETE FROM receipts WHERE scope = ? AND (SELECT count(*) FROM receipts WHERE scope = ?) = ?",
      params: [scope, scope, count],
      guard: "receipt",
      lock: scope,
    },
    {
      sql: `INSERT INTO receipts (scope, caller_id, request_key, fingerprint, created_at, outcome, packed)
            VALUES (?, ?, '', '', ?, '', ?)`,
      params: [scope, EVERY_CALLER, createdAt, pack([lines])],
      lock: scope,
    },
  ];
}

export function findPackedReceipt(packed: Buffer, callerId: string, key: string) {
  const lines = unpack(packed);
  for (let at = 0; at < lines.length; at += 2) {
    const [asked = "", outcome = ""] = lines.slice(at, at + 2);
    const [, fingerprint = ""] = asked.split(" ", 2);
    if (asked === `${callerId} ${fingerprint} ${key}`) return { fingerprint, outcome };
  }
  return undefined;
}
