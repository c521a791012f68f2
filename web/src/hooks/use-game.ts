import { useEffect, useRef, useState } from "preact/hooks";
import { lastPuzzleGame } from "../api/challenges";
import { onRecovery, serverNow } from "../api/connection";
import { followGame } from "../api/follow";
import type { Game, GameName } from "../api/types";
import { currentPlayer } from "../browser/session";
import { framesToShow } from "../game-screen/frames";
import type { Frame } from "../game-screen/play";
import { useIsHidden } from "./use-browser";

// The server needs a moment to end a turn that has run out.
const AFTER_DEADLINE_MS = 1000;

/** A game's last change is the rematch that is made of it. */
const isSettled = ({ status, actions, rematchId }: Game) =>
  status === "finished" && (rematchId !== null || !actions.includes("rematch"));

/**
 * A game, kept up to date. Each change is shown a frame at a time, so that it can be followed.
 * A game that `needsNoStream` is read only at first, at its deadline and on `refresh`.
 */
export function useGame(name: GameName, id: string, needsNoStream?: (game: Game) => boolean) {
  const newest = useRef(lastPuzzleGame.get(id));
  useEffect(lastPuzzleGame.forget, []);
  const [frames, setFrames] = useState<Frame[]>(
    newest.current ? [{ game: newest.current, ms: 0 }] : [],
  );
  const [trouble, setTrouble] = useState<Error | null>(null);
  const [isStale, setStale] = useState(false);
  const refresh = () => setStale(true);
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

  const isIdleIn = (game: Game) =>
    isSettled(game) ||
    !!needsNoStream?.(game) ||
    // In the background, a game matters only while someone else can move in it.
    (document.hidden && (game.status === "finished" || game.seats.length === 1));
  const isIdle = !!newest.current && isIdleIn(newest.current);
  const isListening = !isIdle || isStale;
  useEffect(() => {
    if (!isListening) return setTrouble(null);
    const leaving = new AbortController();
    void followGame(name, id, {
      signal: leaving.signal,
      version: () => (isIdle ? undefined : newest.current?.version),
      isInBackground: isHidden,
      onGame(game) {
        receive(game);
        setStale(false);
        if (isIdleIn(game)) leaving.abort();
      },
      onTrouble: setTrouble,
    });
    return () => leaving.abort();
  }, [name, id, isHidden, isIdle, isListening]);

  const deadline = newest.current?.deadline;
  useEffect(() => {
    if (!isIdle || isStale || !deadline) return;
    const leftMs = Math.max(0, Date.parse(deadline) - serverNow());
    const timer = setTimeout(refresh, leftMs + AFTER_DEADLINE_MS);
    return () => clearTimeout(timer);
  }, [isIdle, isStale, deadline]);
  // A move whose reply was lost may have been played.
  useEffect(() => (isIdle ? onRecovery(refresh) : undefined), [isIdle]);

  const [frame] = frames;
  const isReplaying = frames.length > 1;
  useEffect(() => {
    if (!isReplaying) return;
    const next = () => setFrames((queued) => (queued.length > 1 ? queued.slice(1) : queued));
    const timer = setTimeout(next, frame?.ms);
    return () => clearTimeout(timer);
  }, [frame, isReplaying]);

  const skip = () => setFrames((queued) => queued.slice(-1));
  return { game: frame?.game, newest, trouble, isReplaying, receive, refresh, skip };
}
