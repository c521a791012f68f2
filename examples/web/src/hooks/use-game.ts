import { useEffect, useRef, useState } from "preact/hooks";
import { follow } from "../api/follow";
import type { Game, GameName } from "../api/types";
import { type Frame, framesBetween } from "../table/frames";
import { useIsHidden } from "./use-browser";

/** A game, kept up to date. Each change is shown a frame at a time, so that it can be followed. */
export function useGame(name: GameName, id: string) {
  const [frames, setFrames] = useState<Frame[]>([]);
  const [trouble, setTrouble] = useState<string | null>(null);
  const newest = useRef<Game | null>(null);
  const isHidden = useIsHidden();

  function receive(game: Game): void {
    const before = newest.current;
    // A move comes twice: as its own reply, and to the follower.
    if (before && game.version <= before.version) return;
    newest.current = game;
    const added = [...(before ? framesBetween(before, game) : []), { game, ms: 0 }];
    setFrames((queued) => [...queued.slice(0, -1), ...added]);
  }

  useEffect(() => {
    // A browser allows a server few connections, so a tab in the background gives its own up.
    if (isHidden) return;
    const leaving = new AbortController();
    void follow(name, id, leaving.signal, {
      version: () => newest.current?.version,
      onGame: receive,
      onTrouble: setTrouble,
    });
    return () => leaving.abort();
  }, [name, id, isHidden]);

  const [frame] = frames;
  const isReplaying = frames.length > 1;
  useEffect(() => {
    if (!isReplaying) return;
    const next = () => setFrames((queued) => (queued.length > 1 ? queued.slice(1) : queued));
    const timer = setTimeout(next, frame?.ms);
    return () => clearTimeout(timer);
  }, [frame, isReplaying]);

  const skip = () => setFrames((queued) => queued.slice(-1));
  return { game: frame?.game, trouble, isReplaying, receive, skip };
}
