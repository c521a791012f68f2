import { createParser } from "eventsource-parser";
import { backoffMs, pause } from "./backoff";
import { api, dataOf } from "./client";
import { ConnectionLost, TIMEOUT_MS } from "./connection";
import { isPassing, Refusal } from "./refusals";
import type { Game, GameName, Schemas } from "./types";

const BACKGROUND_POLL_MS = 2000;
// A stream that ends sooner than this, time after time, is failing.
const SHORTEST_STREAM_MS = 5000;

interface Listener {
  signal: AbortSignal;
  /** Null when the trouble is over. */
  onTrouble(error: Error | null): void;
}

/**
 * Calls `listen` again and again, until `signal` aborts or the server refuses for good. `listen`
 * says whether it went well, and is then called again at once.
 */
async function keepListening(
  { signal, onTrouble }: Listener,
  listen: (isRecovering: boolean) => Promise<boolean>,
): Promise<void> {
  let failures = 0;
  while (!signal.aborted) {
    let retryAfterMs = 0;
    try {
      if (await listen(failures > 0)) {
        failures = 0;
        continue;
      }
    } catch (error) {
      if (signal.aborted) return;
      // Anything else is a reply that was cut short.
      const trouble = error instanceof Refusal || isPassing(error) ? error : new ConnectionLost();
      onTrouble(trouble);
      if (!isPassing(trouble)) return;
      retryAfterMs = trouble.retryAfterMs;
    }
    await pause(backoffMs(failures, retryAfterMs));
    failures += 1;
  }
}

interface GameListener extends Listener {
  /** The newest version in hand, if any. */
  version(): number | undefined;
  /** A browser allows a server few connections, so a tab in the background holds none open. */
  isInBackground: boolean;
  onGame(game: Game): void;
}

/** Reads a game, then waits for each later version with a long poll. */
export function followGame(name: GameName, id: string, to: GameListener): Promise<void> {
  return keepListening(to, async (isRecovering) => {
    const after = to.version();
    // After trouble, an answer at once shows that the connection is back.
    const wait = isRecovering || to.isInBackground ? 0 : undefined;
    const params = { path: { id }, query: after === undefined ? {} : { after, wait } };
    to.onGame(await dataOf<Game>(api.GET(`/games/${name}/{id}`, { params, signal: to.signal })));
    to.onTrouble(null);
    if (to.isInBackground) await pause(BACKGROUND_POLL_MS);
    return true;
  });
}

export type ChallengeNews = Schemas["ChallengePulse"];

interface ChallengeListener extends Listener {
  onNews(news: ChallengeNews): void;
}

/** Hears how a challenge stands, at once and on each change. An EventSource can't send the token. */
export function followChallenge(id: string, to: ChallengeListener): Promise<void> {
  let wasBrief = false;
  return keepListening(to, async () => {
    const openedAt = performance.now();
    const stream = await dataOf(
      api.GET("/challenges/{id}/events", {
        params: { path: { id } },
        headers: { Accept: "text/event-stream" },
        parseAs: "stream",
        signal: to.signal,
      }),
    );
    if (!stream) throw new ConnectionLost();
    await readMessages(stream, (data) => {
      to.onNews(JSON.parse(data) as ChallengeNews);
      to.onTrouble(null);
    });
    const isBrief = performance.now() - openedAt < SHORTEST_STREAM_MS;
    const isFailing = isBrief && wasBrief;
    wasBrief = isBrief;
    return !isFailing;
  });
}

/** Ends when the stream ends or breaks, or when even its heartbeat has stopped. */
async function readMessages(
  stream: ReadableStream<Uint8Array>,
  onMessage: (data: string) => void,
): Promise<void> {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  const parser = createParser({ onEvent: ({ data }) => onMessage(data) });
  for (;;) {
    const silence = setTimeout(() => void reader.cancel(), TIMEOUT_MS);
    const chunk = await reader.read().catch(() => null);
    clearTimeout(silence);
    if (!chunk || chunk.done) return;
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}
