import type { Player } from "../../browser/session";

/** Asks first, if this browser may hold the only way back to the player. */
export const mayReplace = (player: Player | null) =>
  !player ||
  player.hasCode ||
  confirm(
    `${player.name} has no sign-in code. Without one, their scores and lists can't be reached again. Sign them out anyway?`,
  );
