import { message } from "../../domain/message";
import { type Refusal, refuse } from "../../domain/refusal";
import type { Statement } from "../../storage/driver";
import { findReceipt, insertReceipt, type ReceiptKey } from "../../storage/receipts";
import { parseStored } from "../../storage/snapshot";
import type { Parlor } from "./parlor";
import { digest } from "./ids";
import { seal, unseal } from "./sealing";

/** A request with an `Idempotency-Key`, which may have been made before. */
export interface Keyed extends ReceiptKey {
  readonly fingerprint: string;
  /** What the outcome's secrets are encrypted under. Only the caller has it. */
  readonly secret: string;
  /** Saves the read that looks for an earlier outcome, where there seldom is one. */
  readonly isProbablyNew?: boolean;
}

/**
 * The outcome of a request, as JSON. It is kept for a day, even if its player is erased. So every
 * token, code and name goes under `secrets`, which is encrypted.
 */
export type Outcome = object & { readonly secrets?: unknown };

export interface KeyedCall {
  readonly key: string | undefined;
  readonly callerId: string | null;
  readonly token: string | null;
  readonly path: string;
  /** All that makes this request differ from another to the same path. */
  readonly content: unknown;
}

const KEY_REUSED = refuse("idempotency-key-reused", message("retry.key-reused"));
const OTHER_TOKEN = refuse("idempotency-key-reused", message("retry.key-of-other-token"));

export const sortedFields = (fields: object) =>
  Object.entries(fields).sort(([one], [other]) => (one < other ? -1 : 1));

const inOneOrder = (_name: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(sortedFields(value))
    : value;

/** For any POST outside a game. Neither the key nor the content is stored readable. */
export function keyedCall({ key, callerId, token, path, content }: KeyedCall): Keyed | null {
  if (key === undefined) return null;
  return {
    scope: callerId ?? "",
    callerId: "",
    key: digest(`${path} ${key}`),
    fingerprint: digest(JSON.stringify([key, content], inOneOrder)),
    secret: `${token ?? ""} ${key}`,
  };
}

/** In a game, one key serves all of the actions, and no outcome has a secret. */
export function keyedAction(
  key: string,
  { gameId, callerId }: { gameId: string; callerId: string | null },
  { action, body }: { action: string; body: object },
  isProbablyNew: boolean,
): Keyed {
  const fingerprint = digest(JSON.stringify([action, sortedFields(body)]));
  return { scope: gameId, callerId: callerId ?? "", key, fingerprint, secret: "", isProbablyNew };
}

export function keepOutcome({ now }: Parlor, keyed: Keyed, outcome: Outcome): Statement {
  const stored =
    outcome.secrets === undefined
      ? outcome
      : { ...outcome, secrets: seal(JSON.stringify(outcome.secrets), keyed.secret) };
  const receipt = { fingerprint: keyed.fingerprint, outcome: JSON.stringify(stored) };
  return insertReceipt(keyed, receipt, now());
}

/** The outcome that this request had the first time, if it has been made before. */
export async function findOutcome<Kept extends Outcome>(
  { db }: Parlor,
  keyed: Keyed | null,
): Promise<Kept | Refusal | null> {
  const receipt = keyed && (await findReceipt(db, keyed));
  if (!receipt) return null;
  if (receipt.fingerprint !== keyed.fingerprint) return KEY_REUSED;
  const outcome = parseStored<Kept>(receipt.outcome);
  if (typeof outcome.secrets !== "string") return outcome;
  const secrets = unseal(outcome.secrets, keyed.secret);
  return secrets === null ? OTHER_TOKEN : { ...outcome, secrets: parseStored(secrets) };
}
