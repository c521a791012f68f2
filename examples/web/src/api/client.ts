import createClient from "openapi-fetch";
import type { paths } from "./schema.generated";
import { SERVER } from "./server";
import { currentPlayer, setPlayer } from "./session";
import type { Schemas } from "./types";

const UNREACHABLE = "The connection to Parlor is lost. Check your network and try again.";
const RETRY_DELAYS_MS = [300, 1000];
// Longer than a long poll. A connection that dies in silence would otherwise never fail.
const TIMEOUT_MS = 45_000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

// Naming the media types keeps the API's plain-text replies out of every result's type.
export const api = createClient<paths, "application/json" | "application/problem+json">({
  baseUrl: SERVER,
  fetch: fetchPatiently,
});

api.use({
  onRequest({ request }) {
    const player = currentPlayer();
    if (player) request.headers.set("Authorization", `Bearer ${player.token}`);
  },
  onResponse({ response }) {
    // A token that the server doesn't know would be refused on every later call too.
    if (response.status === 401 && currentPlayer()) setPlayer(null);
  },
});

/** A request with an Idempotency-Key is safe to send again, even if the first one got through. */
async function fetchPatiently(request: Request): Promise<Response> {
  const delays = request.headers.has("Idempotency-Key") ? [...RETRY_DELAYS_MS] : [];
  const isUpload = request.headers.get("Content-Type") === "application/octet-stream";
  for (;;) {
    try {
      const timeouts = isUpload ? [] : [AbortSignal.timeout(TIMEOUT_MS)];
      const signal = AbortSignal.any([request.signal, ...timeouts]);
      return await fetch(request.clone(), { signal });
    } catch (cause) {
      const delay = delays.shift();
      if (delay === undefined) throw new Error(UNREACHABLE, { cause });
      await pause(delay);
    }
  }
}

/** The reply's data. A refusal is thrown, as an error whose message is fit to show. */
export async function dataOf<Data>(
  call: Promise<{ data?: Data; error?: Schemas["Problem"]; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call;
  if (data !== undefined) return data;
  throw new Error(error?.detail ?? `Parlor is not answering properly (${response.status}).`);
}

export const inWords = (error: unknown) => (error instanceof Error ? error.message : String(error));
