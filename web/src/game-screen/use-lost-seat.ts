import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../api/types";
import type { Player } from "../browser/session";

// Before play begins, a removed guest's seat is simply open again, so only their screen knows.
// The page's entry in the browser's history remembers it through a reload.
const lastSeated = () => (history.state as { seated?: string } | null)?.seated;

/** For a player who leaves by choice, and may come Back to take the seat again. */
export const forgetSeat = () => history.replaceState(null, "");

export function useHasLostSeat({ seats }: Game, player: Player | null): boolean {
  const hasSeat = seats.some(({ playerId }) => playerId === player?.id);
  useLayoutEffect(() => {
    if (hasSeat) history.replaceState({ seated: player?.id }, "");
  }, [hasSeat]);
  return !!player && !hasSeat && lastSeated() === player.id;
}
