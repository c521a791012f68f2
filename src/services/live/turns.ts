import type { PublicGame } from "../../domain/match/public-game";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { type ListRequest, listGamesOf } from "../games/list";
import type { Parlor, Player } from "../parlor";
import { digest } from "../support/ids";
import type { Page } from "../support/paging";
import { topicOf } from "./topics";
import type { Watch } from "./watchers";

export interface TurnWait {
  /** The games in which the caller is on turn, once there is one or the wait has been ended. */
  readonly games: Promise<Page<PublicGame> | Refusal>;
  readonly end: () => void;
}

export function awaitTurn(
  parlor: Parlor,
  caller: Player,
  token: string,
  denialNow: () => Promise<Refusal | undefined>,
  request: ListRequest,
): TurnWait {
  const { watchers } = parlor;
  const tokenWatch = watchers.watch(topicOf("token", digest(token)));
  let turnWatch: Watch | undefined;
  let isEnded = false;
  function end(): void {
    isEnded = true;
    tokenWatch.end();
    turnWatch?.end();
  }
  // A token has no next version, so this comes when it is revoked, or when the server stops.
  void tokenWatch.passes(0).then(end);

  async function wait(): Promise<Page<PublicGame> | Refusal> {
    for (;;) {
      // The watch begins before the read, so that no turn can fall between them.
      turnWatch = watchers.watch(topicOf("turn", caller.id));
      const page = await listGamesOf(parlor, caller, request);
      if (isRefusal(page) || page.items.length > 0 || isEnded) return page;
      await turnWatch.passes(0);
      turnWatch.end();
      const denial = await denialNow();
      if (denial) return denial;
    }
  }

  return { games: wait().finally(end), end };
}
