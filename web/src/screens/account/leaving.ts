import type { Player } from "../../browser/session";
import { say } from "../../wording";
import { holdsCards } from "../classes/cards";

/** Asks first, if this browser may hold the only way back to the player, or their pupils' cards. */
export function mayReplace(player: Player | null): boolean {
  if (!player) return true;
  if (holdsCards() && !confirm(say("account.cards-go-too"))) return false;
  return player.hasCode || confirm(say("account.name-has-no-sign", { name: player.name }));
}
