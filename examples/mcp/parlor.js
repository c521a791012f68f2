// Parlor's public API, as far as the tools need it.

const SERVER = (process.env.PARLOR_URL ?? "http://localhost:3000").replace(/\/+$/, "");
const TOKEN = process.env.PARLOR_TOKEN;
// Longer than the longest wait for another player's move.
const TIME_LIMIT_MS = 45_000;

export const urlOf = (path) => SERVER + path;

/** Gives the reply's JSON. A refusal is thrown, and the SDK shows its message to the assistant. */
export async function call(method, path, { body, anonymous = false } = {}) {
  const response = await fetch(urlOf(path), {
    method,
    headers: {
      Accept: "application/json",
      ...(body && { "Content-Type": "application/json" }),
      ...(TOKEN && !anonymous && { Authorization: `Bearer ${TOKEN}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch((cause) => {
    throw new Error(`No answer came from Parlor at ${SERVER}. Is it running?`, { cause });
  });
  if (!response.headers.get("Content-Type")?.includes("json")) {
    throw new Error(`${SERVER} answered ${response.status} without JSON. Check PARLOR_URL.`);
  }
  const reply = await response.json();
  if (!response.ok) throw new Error(`${reply.detail} (${reply.code})`);
  return reply;
}
