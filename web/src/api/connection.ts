import { signal } from "../browser/signal";
import { SERVER } from "./server";

const RETRY_DELAYS_MS = [300, 1000];
const PROBE_MS = 1500;
const SLOW_MS = 1500;
// Longer than a long poll. A connection that dies in silence would otherwise never fail.
const TIMEOUT_MS = 45_000;
const GATEWAY_FAILURES = [502, 503, 504];

/** Rises each time that Parlor answers again after a loss. */
export const recoveries = signal(0);
export const slowRequests = signal(0);
let isProbing = false;
let clockErrorMs = 0;

export class ConnectionLost extends Error {
  override message = "The connection to Parlor is lost. Trying again…";
}

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The time by the server's clock, since a phone's may be minutes out. */
export const serverNow = () => Date.now() + clockErrorMs;

function setClock({ headers }: Response): void {
  // The header drops the milliseconds, so a small error is no error.
  const error = Date.parse(headers.get("Date") ?? "") + 500 - Date.now();
  clockErrorMs = Math.abs(error) > 2000 ? error : 0;
}

async function probe(): Promise<void> {
  if (isProbing) return;
  isProbing = true;
  const isUp = () =>
    fetch(`${SERVER}/health`, { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
      ({ ok }) => ok,
      () => false,
    );
  do await pause(PROBE_MS);
  while (!(await isUp()));
  isProbing = false;
  recoveries.set(recoveries.get() + 1);
}

/** A request with an Idempotency-Key is safe to send again, even if the first one got through. */
async function fetchPatiently(request: Request): Promise<Response> {
  const delays = request.headers.has("Idempotency-Key") ? [...RETRY_DELAYS_MS] : [];
  const isUpload = request.headers.get("Content-Type") === "application/octet-stream";
  for (;;) {
    const timeouts = isUpload ? [] : [AbortSignal.timeout(TIMEOUT_MS)];
    const signal = AbortSignal.any([request.signal, ...timeouts]);
    const response = await fetch(request.clone(), { signal }).catch(() => null);
    if (response && !GATEWAY_FAILURES.includes(response.status)) return response;
    request.signal.throwIfAborted();
    const delay = delays.shift();
    if (delay === undefined) break;
    await pause(delay);
  }
  void probe();
  throw new ConnectionLost();
}

export async function send(request: Request): Promise<Response> {
  const isLongPoll = new URL(request.url).searchParams.has("after");
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = !isLongPoll;
    if (isSlow) slowRequests.set(slowRequests.get() + 1);
  }, SLOW_MS);
  try {
    const response = await fetchPatiently(request);
    setClock(response);
    return response;
  } finally {
    clearTimeout(timer);
    if (isSlow) slowRequests.set(slowRequests.get() - 1);
  }
}
