import { message } from "../../../domain/message";
import { type Refusal, refuse } from "../../../domain/refusal";
import { isOffensive } from "../../../words/offensive";

export const NAME_TAKEN = refuse("name-taken", message("player.name-taken"));

const NAME_NOT_ALLOWED = refuse("name-not-allowed", message("player.name-not-allowed"));

/** For a name that someone types for themselves. Whoever is in charge may give any name. */
export function refuseOwnName(name: string): Refusal | null {
  return isOffensive(name) ? NAME_NOT_ALLOWED : null;
}
