import assert from "node:assert/strict";

/** The fields that the checks look at, of whichever reply. */
interface Reply {
  readonly code: string;
  readonly count: number;
  readonly games: readonly { readonly game: string }[];
  readonly id: string;
  readonly servers: unknown;
  readonly state: { readonly pattern: string };
  readonly token: string;
  readonly version: number;
}

export const call = (url: string | URL, options?: RequestInit) =>
  fetch(url, { signal: AbortSignal.timeout(60_000), ...options });

export const post = (url: string, body: string, headers?: Record<string, string>) =>
  call(url, { method: "POST", body, headers });

export const read = async (response: Promise<Response>) => (await (await response).json()) as Reply;

/** The URL of a new Hangman game, whose answer is MELLOW. */
export async function newGame(base: string): Promise<string> {
  const response = await post(`${base}/games/hangman`, "answer=mellow");
  assert.equal(response.status, 201, await response.text());
  return new URL(response.headers.get("location") ?? "", base).href;
}

export async function expectToPlay(base: string): Promise<void> {
  const { state } = await read(post(`${await newGame(base)}/guess`, "letter=e"));
  assert.equal(state.pattern, "_E____");
}
