import { setTimeout as sleep } from "node:timers/promises";
import type { Fleet } from "./fleet";

const GIVE_UP_MS = 60_000;
const RETRY_MS = 50;

export interface Call {
  readonly token?: string;
  /** Makes it a POST. */
  readonly body?: object;
  readonly key?: string;
}

export interface Answer<Body> {
  readonly body: Body;
  /** When the try that was answered began, if an earlier one was cut off or turned away. */
  readonly retriedAt: number | null;
}

export type Client = <Body>(path: string, call?: Call) => Promise<Answer<Body>>;

async function tryOnce(url: string, { token, body, key }: Call) {
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    return { ok: response.ok, reply: (await response.json()) as { code?: string } };
  } catch {
    return null;
  }
}

/** Repeats a request until it is answered. Any refusal but "try again" is thrown. */
export function clientOf(fleet: Fleet, signal: AbortSignal): Client {
  return async <Body>(path: string, call: Call = {}) => {
    let isRetry = false;
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
      signal.throwIfAborted();
      const url = fleet.anyUrl();
      if (!url) continue;
      const sentAt = Date.now();
      const outcome = await tryOnce(url + path, call);
      if (outcome?.ok) return { body: outcome.reply as Body, retriedAt: isRetry ? sentAt : null };
      if (outcome && !["unavailable", "conflict"].includes(outcome.reply.code ?? "")) {
        throw new Error(`${path} was refused: ${JSON.stringify(outcome.reply)}`);
      }
      isRetry = true;
    }
    throw new Error(`${path} got no answer in ${GIVE_UP_MS / 1000} s`);
  };
}
