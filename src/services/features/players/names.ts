import { type Refusal, refuse } from "../../../domain/refusal";
import { isOffensive } from "../../../words/offensive";

export const NAME_TAKEN = refuse(
  "name-taken",
  "Someone here has that name. If it is you, sign in with the code on your card. If not, add an initial.",
);

const NAME_NOT_ALLOWED = refuse(
  "name-not-allowed",
  "That name can't be used here. Choose another.",
);

/** For a name that someone types for themselves. Whoever is in charge may give any name. */
export function refuseOwnName(name: string): Refusal | null {
  return isOffensive(name) ? NAME_NOT_ALLOWED : null;
}
