import type { Request } from "express";
import { message } from "../../domain/message";
import { type Refusal, refuseField } from "../../domain/refusal";
import { type Keyed, keyedCall } from "../../services/core/receipts";
import { readToken } from "./caller";

interface Posted {
  readonly request: Request;
  readonly caller: { readonly id: string } | null;
  readonly body: unknown;
}

// Without a token or a game's id, only the key keeps one caller's outcome from another.
const SHORTEST_KEY_ALONE = 32;
const IN_A_GAME = /^\/games\/[^/]+\/[^/]/i;

const SHORT_KEY = refuseField(
  "/headers/idempotency-key",
  message("retry.key-too-short", { min: SHORTEST_KEY_ALONE }),
);

/** For a request with no token. */
export function refuseShortKey(request: Request): Refusal | null {
  const key = request.method === "POST" ? request.get("Idempotency-Key") : undefined;
  const isShort = key !== undefined && key.length < SHORTEST_KEY_ALONE;
  return isShort && !IN_A_GAME.test(request.path) ? SHORT_KEY : null;
}

/** The call's `Idempotency-Key`, if it has one. `content` is what a retry must repeat. */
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
