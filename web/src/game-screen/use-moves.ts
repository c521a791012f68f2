import { useRef } from "preact/hooks";
import { ConnectionLost } from "../api/connection";
import { isRefusal } from "../api/refusals";
import type { Game } from "../api/types";
import { wasPlayed } from "../api/was-played";
import type { useGame } from "../hooks/use-game";
import { useLoad } from "../hooks/use-load";
import { useTask } from "../hooks/use-task";

/** Sends a game's moves, and shows their replies. */
export function useMoves({ newest, receive, refresh }: ReturnType<typeof useGame>) {
  const { run, queue, isBusy, failure, refusal } = useTask();
  const versionPlayed = useRef<number | undefined>(undefined);

  function show(reply: Promise<Game>) {
    versionPlayed.current = newest.current?.version;
    return reply.then(receive, (error: unknown) => {
      // The game has changed elsewhere, and with no stream this is the first news of it.
      if (isRefusal(error, 404) || isRefusal(error, 409) || isRefusal(error, 412)) refresh();
      throw error;
    });
  }

  // A move that turns out to have been played can't be tried again, so its failure is withdrawn.
  const hasChanged = newest.current?.version !== versionPlayed.current;
  const doubted = hasChanged && failure instanceof ConnectionLost ? failure.request : undefined;
  const { data: played } = useLoad(
    async () => (doubted && (await wasPlayed(doubted)) ? doubted : null),
    [doubted],
  );

  return {
    isBusy,
    refusal: doubted && doubted === played ? null : refusal,
    play: (move: () => Promise<Game>) => run(() => show(move())),
    playInOrder: (key: string, move: (game: Game) => Promise<Game>) =>
      queue(key, async () => {
        if (newest.current?.status === "active") await show(move(newest.current));
      }),
  };
}
