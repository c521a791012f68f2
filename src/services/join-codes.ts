import { type Refusal, refuse } from "../domain/refusal";
import { findJoinTarget, type JoinTarget } from "../storage/queries/join-codes";
import type { Parlor } from "./parlor";
import type { SignedIn } from "./players/players";
import { hashJoinCode } from "./support/codes";

/** A join code that has been found, with what it leads to. */
export interface Code extends JoinTarget {
  readonly hash: string;
}

/** The player whom joining with a name makes. */
export interface Joiner extends SignedIn {
  readonly signInCode: string;
}

export const WRONG_JOIN_CODE = refuse(
  "not-found",
  "That join code is not known here. Check it, or ask for a new one.",
);

export async function findCode({ db, secret }: Parlor, typed: string): Promise<Code | Refusal> {
  const hash = hashJoinCode(typed, secret);
  const target = await findJoinTarget(db, hash);
  return target ? { ...target, hash } : WRONG_JOIN_CODE;
}
