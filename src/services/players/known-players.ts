import { LRUCache } from "lru-cache";
import type { Player } from "../../storage/queries/players";

export const PLAYERS_REMEMBERED = 10_000;

/** A presumed caller may have been deleted by another process, a moment ago. */
export interface Caller extends Player {
  readonly isPresumed?: boolean;
}

/**
 * The players who called last, which spares a move its reads of the caller and of the names. A
 * player never changes but can be deleted, though only after quitting every game. So one of these
 * counts only beside the current version of a game that they still play.
 */
export interface KnownPlayers {
  keep(player: Player, tokenHash: string): void;
  withToken(tokenHash: string): Caller | undefined;
  withId(id: string): Player | undefined;
}

export function createKnownPlayers(): KnownPlayers {
  const byToken = new LRUCache<string, Caller>({ max: PLAYERS_REMEMBERED });
  const byId = new LRUCache<string, Player>({ max: PLAYERS_REMEMBERED });
  return {
    keep(player, tokenHash) {
      byToken.set(tokenHash, { isPresumed: true, ...player });
      byId.set(player.id, player);
    },
    withToken: (tokenHash) => byToken.get(tokenHash),
    withId: (id) => byId.get(id),
  };
}
