import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../src/errors";
import type { Fleet } from "./fleet";

const GIVE_UP_MS = 60_000;
const RETRY_MS = 50;
const RETRIED = ["cut-off", "unavailable", "conflict"];

export interface Call {
  readonly token?: string;
  /** Makes it a POST. */
  readonly body?: object;
  readonly key?: string;
  readonly method?: "DELETE";
}

export interface Answer<Body> {
  readonly body: Body;
  /** When the try that was answered began, if an earlier one was cut off or turned away. */
  readonly retriedAt: number | null;
}

export type Client = <Body>(path: string, call?: Call) => Promise<Answer<Body>>;

async function tryOnce(url: string, { token, body, key, method }: Call) {
  try {
    const response = await fetch(url, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    const reply = response.status === 204 ? {} : await response.json();
    return { ok: response.ok, reply: reply as { code?: string } };
  } catch (error) {
    return { ok: false, reply: { code: "cut-off", detail: messageOf(error) } };
  }
}

/** Repeats a request until it is answered. Any refusal but "try again" is thrown. */
export function clientOf(fleet: Fleet): Client {
  return async <Body>(path: string, call: Call = {}) => {
    const failures: string[] = [];
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
      const url = fleet.anyUrl();
      if (!url) continue;
      const sentAt = Date.now();
      const outcome = await tryOnce(url + path, call);
      const retriedAt = failures.length > 0 ? sentAt : null;
      if (outcome.ok) return { body: outcome.reply as Body, retriedAt };
      const failure = JSON.stringify(outcome.reply);
      if (!RETRIED.includes(outcome.reply.code ?? "")) throw new Error(`${path}: ${failure}`);
      failures.push(failure);
    }
    throw new Error(`${path} got no answer in ${failures.length} tries: ${failures.at(-1)}`);
  };
}
