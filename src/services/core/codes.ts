import { createHmac } from "node:crypto";
import { message } from "../../domain/message";
import { refuse } from "../../domain/refusal";
import type { JoinTarget } from "../../storage/join-codes";
import { digest, randomSymbols, SYMBOLS } from "./ids";

// Codes are for people to read out and type: Crockford's base 32, in fours.

const JOIN_CODE_LENGTH = 8;
const SIGN_IN_CODE_LENGTH = 12;
const SIGN_IN_PREFIX_LENGTH = 8;

const inFours = (symbols: string) => symbols.toUpperCase().replace(/(.{4})(?=.)/g, "$1-");

/** A code in its one standard form, however it was typed. */
function symbolsOf(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/o/g, "0")
    .replace(/[il]/g, "1");
}

export const newSignInCode = () => inFours(randomSymbols(SIGN_IN_CODE_LENGTH));

export const hashSignInCode = (typed: string) => digest(symbolsOf(typed));

/** The part of a sign-in code that a card's link holds, and that a browser's history may give away. */
export const signInPrefixOf = (typed: string) => symbolsOf(typed).slice(0, SIGN_IN_PREFIX_LENGTH);

/** A join code is shown again and again. So that it needn't be stored, it is derived from a random seed. */
export function joinCodeFrom(seed: string, secret: string): string {
  const bytes = createHmac("sha256", secret).update(`seed ${seed}`).digest();
  const symbols = Array.from(bytes.subarray(0, JOIN_CODE_LENGTH), (byte) => SYMBOLS[byte % 32]);
  return inFours(symbols.join(""));
}

export function hashJoinCode(typed: string, secret: string): string {
  return createHmac("sha256", secret)
    .update(`code ${symbolsOf(typed)}`)
    .digest("base64url");
}

/** A join code that has been found, with what it leads to. */
export interface Code extends JoinTarget {
  readonly hash: string;
}

export const WRONG_JOIN_CODE = refuse("not-found", message("join.unknown-code"));

export const hashOfCodeFor = (seed: string, secret: string) =>
  hashJoinCode(joinCodeFrom(seed, secret), secret);
