import { signal } from "@preact/signals";
import { locale, say } from "../wording";
import { backoffMs, pause, retryAfterOf } from "./backoff";
import { SERVER } from "./server";
import { settle } from "./unsettled";

const RETRIES = 2;
// Someone is waiting for the reply, so a longer wait is told of instead.
const LONGEST_QUIET_WAIT_MS = 3000;
const SLOW_MS = 1500;
/** Longer than a long poll. A connection that dies in silence would otherwise never fail. */
export const TIMEOUT_MS = 45_000;
const GATEWAY_FAILURES = [502, 503, 504];

/** Rises each time that Parlor answers again after a loss. */
const recoveries = signal(0);
export const slowRequests = signal(0);
let isProbing = false;
let clockErrorMs = 0;

/** Calls `listener` at each later recovery. Gives the function that stops that. */
export function onRecovery(listener: () => void): () => void {
  const before = recoveries.peek();
  return recoveries.subscribe((count) => {
    if (count > before) listener();
  });
}

export class ConnectionLost extends Error {
  constructor(
    readonly retryAfterMs = 0,
    readonly request?: Request,
  ) {
    super(say("refusal.the-connection-to-parlor"));
  }
}

/** The time by the server's clock, since a phone's may be minutes out. */
export const serverNow = () => Date.now() + clockErrorMs;

function setClock({ headers }: Response): void {
  // The header drops the milliseconds, so a small error is no error.
  const error = Date.parse(headers.get("Date") ?? "") + 500 - Date.now();
  clockErrorMs = Math.abs(error) > 2000 ? error : 0;
}

/** Null if no answer came in time. */
async function fetchOnce(request: Request): Promise<Response | null> {
  const ending = new AbortController();
  const end = () => ending.abort();
  if (request.signal.aborted) return null;
  request.signal.addEventListener("abort", end);
  const isUpload = request.headers.get("Content-Type") === "application/octet-stream";
  const timer = isUpload ? undefined : setTimeout(end, TIMEOUT_MS);
  const response = await fetch(request.clone(), { signal: ending.signal }).catch(() => null);
  // A stream may last as long as it likes. Its reader watches for silence.
  if (request.headers.get("Accept") === "text/event-stream") clearTimeout(timer);
  if (request.method === "GET") return response;
  // A write whose reply is cut short is as good as unanswered.
  const body = await response
    ?.clone()
    .blob()
    .catch(() => null);
  return body ? response : null;
}

async function probe(retryAfterMs: number): Promise<void> {
  if (isProbing) return;
  isProbing = true;
  for (let failures = 1; ; failures += 1) {
    await pause(backoffMs(failures, retryAfterMs));
    const response = await fetchOnce(new Request(`${SERVER}/health`));
    if (response?.ok) break;
    retryAfterMs = response ? retryAfterOf(response) : 0;
  }
  isProbing = false;
  recoveries.value += 1;
}

/** A request with an Idempotency-Key is safe to send again, even if the first one got through. */
async function fetchPatiently(request: Request): Promise<Response> {
  const retries = request.headers.has("Idempotency-Key") ? RETRIES : 0;
  for (let failures = 0; ; failures += 1) {
    const response = await fetchOnce(request);
    if (response && !GATEWAY_FAILURES.includes(response.status)) return response;
    if (request.signal.aborted) throw new DOMException("The call was given up.", "AbortError");
    const retryAfterMs = response ? retryAfterOf(response) : 0;
    if (failures === retries || retryAfterMs > LONGEST_QUIET_WAIT_MS) {
      void probe(retryAfterMs);
      throw new ConnectionLost(retryAfterMs, request);
    }
    await pause(backoffMs(failures, retryAfterMs));
  }
}

export async function send(request: Request): Promise<Response> {
  request.headers.set("Accept-Language", locale);
  const isLongPoll = new URL(request.url).searchParams.has("after");
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = !isLongPoll;
    if (isSlow) slowRequests.value += 1;
  }, SLOW_MS);
  try {
    const response = await (request.method === "GET"
      ? fetchPatiently(request)
      : settle(request, fetchPatiently));
    setClock(response);
    return response;
  } finally {
    clearTimeout(timer);
    if (isSlow) slowRequests.value -= 1;
  }
}
