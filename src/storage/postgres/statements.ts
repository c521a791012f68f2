import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { ClientBase, QueryResultRow } from "pg";
import type { Statement } from "../driver";
import { numberPlaceholders } from "./pool";

// A name makes each connection prepare the statement once.
const prepared = new LRUCache<string, { name: string; text: string }>({
  max: 400,
  memoMethod: (sql) => ({
    name: createHash("sha256").update(sql).digest("base64url"),
    text: numberPlaceholders(sql),
  }),
});

export function run<Row extends QueryResultRow>(client: ClientBase, { sql, params }: Statement) {
  return client.query<Row>({ ...prepared.memo(sql), values: [...params] });
}
