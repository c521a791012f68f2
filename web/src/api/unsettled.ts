import { isPassingStatus } from "./backoff";

const KEY = "Idempotency-Key";
/** A key is this many random digits, and then whatever `once` was told of the write. */
export const KEY_DIGITS = 32;

/** The key of each write that may or may not have been done. */
const keys = new Map<string, string | null>();

/** Two writes are the same if one player sends the same thing from the same screen. */
async function identityOf(request: Request): Promise<string> {
  const { method, url, headers } = request;
  const body = new TextDecoder("latin1").decode(await request.clone().arrayBuffer());
  const seen = [headers.get("If-Match"), headers.get(KEY)?.slice(KEY_DIGITS)];
  return JSON.stringify([headers.get("Authorization"), location.hash, method, url, seen, body]);
}

/** For a write that has since proved to be done. */
export const forgetKeyOf = async (request: Request) => void keys.delete(await identityOf(request));

/** Sends a write. Until its outcome is known, the same write goes under the same key. */
export async function settle(
  request: Request,
  send: (request: Request) => Promise<Response>,
): Promise<Response> {
  const identity = await identityOf(request);
  const isRepeat = keys.has(identity);
  const key = keys.get(identity) ?? request.headers.get(KEY);
  if (key) request.headers.set(KEY, key);
  keys.set(identity, key);
  const response = await send(request);
  if (!isPassingStatus(response.status)) keys.delete(identity);
  const wasDeleted = isRepeat && request.method === "DELETE" && response.status === 404;
  return wasDeleted ? new Response(null, { status: 204 }) : response;
}
