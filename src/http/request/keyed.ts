import type { Request } from "express";
import { type Keyed, keyedCall } from "../../services/support/receipts";
import { readToken } from "./token";

interface Posted {
  readonly request: Request;
  readonly caller: { readonly id: string } | null;
  readonly body: unknown;
}

/** The call's `Idempotency-Key`, if it has one that counts. `content` is what a retry must repeat. */
export function keyedOf({ request, caller, body }: Posted, content = body): Keyed | null {
  const token = readToken(request.headers.authorization);
  return keyedCall({
    key: request.get("Idempotency-Key"),
    callerId: caller?.id ?? null,
    token: typeof token === "string" ? token : null,
    // Express takes these spellings for one path.
    path: request.path.toLowerCase().replace(/\/$/, ""),
    content,
  });
}
