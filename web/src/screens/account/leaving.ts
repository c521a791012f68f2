import type { Player } from "../../browser/session";
import { say } from "../../wording";

/** Asks first, if this browser may hold the only way back to the player. */
export const mayReplace = (player: Player | null) =>
  !player || player.hasCode || confirm(say("account.name-has-no-sign", { name: player.name }));
