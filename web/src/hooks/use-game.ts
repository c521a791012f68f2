import { useEffect, useRef, useState } from "preact/hooks";
import { follow } from "../api/follow";
import type { Game, GameName } from "../api/types";
import { currentPlayer } from "../browser/session";
import { type Frame, framesToShow } from "../table/frames";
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
    const steps = before && !document.hidden ? framesToShow(before, game, currentPlayer()) : [];
    // What is left of an earlier change is dropped, so the table is never far behind.
    setFrames([...steps, { game, ms: 0 }]);
  }

  // In the background, a game matters only while someone else can move in it.
  const shown = frames.at(-1)?.game;
  const isIdle = isHidden && !!shown && (shown.status === "finished" || shown.seats.length === 1);
  useEffect(() => {
    if (isIdle) return;
    const leaving = new AbortController();
    void follow(name, id, leaving.signal, {
      version: () => newest.current?.version,
      isInBackground: isHidden,
      onGame: receive,
      onTrouble: setTrouble,
    });
    return () => leaving.abort();
  }, [name, id, isHidden, isIdle]);

  const [frame] = frames;
  const isReplaying = frames.length > 1;
  useEffect(() => {
    if (!isReplaying) return;
    const next = () => setFrames((queued) => (queued.length > 1 ? queued.slice(1) : queued));
    const timer = setTimeout(next, frame?.ms);
    return () => clearTimeout(timer);
  }, [frame, isReplaying]);

  const skip = () => setFrames((queued) => queued.slice(-1));
  return { game: frame?.game, newest, trouble, isReplaying, receive, skip };
}
