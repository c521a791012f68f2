import { currentPlayer } from "../browser/session";

/** Holds the last thing that one screen was sent, so that the next needn't ask for it again. */
export function remembered<Thing extends { id: string }>() {
  let kept: { thing: Thing; token?: string } | undefined;
  return {
    keep(thing: Thing): Thing {
      kept = { thing, token: currentPlayer()?.token };
      return thing;
    },
    /** Only for the player to whom it was sent. */
    get: (id: string) =>
      kept?.thing.id === id && kept.token === currentPlayer()?.token ? kept.thing : undefined,
    forget() {
      kept = undefined;
    },
  };
}
