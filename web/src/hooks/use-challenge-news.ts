import { useLayoutEffect, useState } from "preact/hooks";
import { type ChallengeNews, followChallenge } from "../api/follow";
import { currentPlayer } from "../browser/session";
import { type Signal, signal } from "@preact/signals";
import { useIsHidden } from "./use-browser";

interface Heard {
  news?: ChallengeNews;
  trouble?: Error | null;
}

interface Stream {
  heard: Signal<Heard>;
  users: number;
  ending: AbortController;
}

// Shared, so that a racer keeps one stream from the waiting screen to the last puzzle.
const streams = new Map<string, Stream>();

function open(id: string): Stream {
  const heard = signal<Heard>({});
  const ending = new AbortController();
  void followChallenge(id, {
    signal: ending.signal,
    onNews: (news) => (heard.value = { news }),
    onTrouble: (trouble) => trouble && (heard.value = { ...heard.value, trouble }),
  });
  return { heard, users: 0, ending };
}

/** Gives the function that stops listening. */
function listenTo(id: string, onHeard: (heard: Heard) => void): () => void {
  const key = `${id} ${currentPlayer()?.token}`;
  const stream = streams.get(key) ?? open(id);
  streams.set(key, stream);
  stream.users += 1;
  const stopListening = stream.heard.subscribe((heard) => {
    if (heard.news || heard.trouble) onHeard(heard);
  });
  return () => {
    stopListening();
    // The next screen may be about to take it over.
    setTimeout(() => {
      stream.users -= 1;
      if (stream.users > 0) return;
      stream.ending.abort();
      streams.delete(key);
    });
  };
}

/** How a challenge stands, kept up to date while the page can be seen. */
export function useChallengeNews(id: string | null, { evenIfHidden = false } = {}): Heard {
  const [heard, setHeard] = useState<Heard>({});
  const isHidden = useIsHidden() && !evenIfHidden;
  useLayoutEffect(() => (id && !isHidden ? listenTo(id, setHeard) : undefined), [id, isHidden]);
  return heard;
}
