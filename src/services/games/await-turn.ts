import { isRefusal, type Refusal } from "../../domain/refusal";
import { type ListedGame, type ListRequest, listGamesOf } from "./list";
import type { Parlor, Player } from "../core/parlor";
import { digest } from "../core/ids";
import type { Page } from "../core/paging";
import { topicOf } from "../core/live/topics";
import type { Watch } from "../core/live/watch";

export interface TurnPoll {
  readonly caller: Player;
  readonly token: string;
  readonly recheckAccess: () => Promise<Refusal | undefined>;
  readonly seconds: number;
}

export interface TurnWait {
  /** The games in which the caller is on turn, once there is one or the wait has been ended. */
  readonly games: Promise<Page<ListedGame> | Refusal>;
  readonly end: () => void;
}

export function awaitTurn(
  parlor: Parlor,
  { caller, token, recheckAccess, seconds }: TurnPoll,
  request: ListRequest,
): TurnWait {
  let watch: Watch | undefined;
  let isEnded = false;
  const timer = setTimeout(end, seconds * 1000);

  function end(): void {
    isEnded = true;
    clearTimeout(timer);
    watch?.end();
  }

  async function wait(): Promise<Page<ListedGame> | Refusal> {
    try {
      for (;;) {
        // The watch begins before the read, so that no turn can fall between them.
        watch = parlor.watchers.watch(topicOf("turn", caller.id), topicOf("token", digest(token)));
        const page = await listGamesOf(parlor, caller, request);
        if (isRefusal(page) || page.items.length > 0 || isEnded) return page;
        // False if the token is revoked, the time is up, the client is gone or the server is stopping.
        if (!(await watch.passes(0))) isEnded = true;
        watch.end();
        const denial = await recheckAccess();
        if (denial) return denial;
      }
    } finally {
      end();
    }
  }

  return { games: wait(), end };
}
