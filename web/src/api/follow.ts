import { api, dataOf } from "./client";
import { pause } from "./connection";
import { inWords, isRefusal } from "./refusals";
import { SERVER } from "./server";
import type { Game, GameName, Schemas } from "./types";

const RETRY_MS = 2000;

interface Follower {
  /** The newest version in hand, if any. */
  version(): number | undefined;
  /** A browser allows a server few connections, so a tab in the background holds none open. */
  isInBackground: boolean;
  onGame(game: Game): void;
  onTrouble(words: string | null): void;
}

/**
 * Reads a game, then waits for each later version until `signal` aborts. Unlike an EventSource,
 * a long poll is typed and carries the token, so the maker's replies keep their `invite`.
 */
export async function follow(name: GameName, id: string, signal: AbortSignal, to: Follower) {
  let isRecovering = false;
  while (!signal.aborted) {
    const after = to.version();
    // After trouble, an answer at once shows that the connection is back.
    const wait: number | undefined = isRecovering || to.isInBackground ? 0 : undefined;
    const query = after === undefined ? {} : { after, wait };
    try {
      const call = api.GET(`/games/${name}/{id}`, { params: { path: { id }, query }, signal });
      to.onGame(await dataOf<Game>(call));
      to.onTrouble(null);
      isRecovering = false;
    } catch (error) {
      if (signal.aborted) return;
      if (isRefusal(error, 404)) return to.onTrouble("There is no such game.");
      to.onTrouble(inWords(error));
      isRecovering = true;
    }
    if (isRecovering || to.isInBackground) await pause(RETRY_MS);
  }
}

export type ChallengeNews = Schemas["ChallengePulse"];

/** Hears how a challenge stands, at once and on each change. Gives the function that stops it. */
export function followChallenge(id: string, onNews: (news: ChallengeNews) => void): () => void {
  let stream: EventSource;
  let timer: ReturnType<typeof setTimeout>;
  function open() {
    stream = new EventSource(`${SERVER}/challenges/${encodeURIComponent(id)}/events`);
    stream.onmessage = ({ data }: MessageEvent<string>) =>
      onNews(JSON.parse(data) as ChallengeNews);
    // It reconnects by itself, unless it was refused.
    stream.onerror = () => {
      if (stream.readyState === EventSource.CLOSED) timer = setTimeout(open, RETRY_MS);
    };
  }
  open();
  return () => {
    clearTimeout(timer);
    stream.close();
  };
}
