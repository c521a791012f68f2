import type { Config } from "../../config";
import { DAY_MS } from "../../domain/calendar";
import { message } from "../../domain/message";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { hashJoinCode, signInPrefixOf } from "../../services/core/codes";
import { createAllowance, MINUTE_MS, refuseUntil } from "./allowance";
import { createTally } from "./tally";

export const WRONG_JOIN_CODES_A_MINUTE = 120;
export const WRONG_SIGN_INS_A_MINUTE = 10;
export const WRONG_SIGN_INS_A_DAY = 50;

/**
 * Each function returns the result of looking up a code, or a refusal if there have been too many
 * wrong codes. It runs after the lookup and is synchronous, so guesses that arrive together can't
 * get past the limit.
 */
export interface WrongCodes {
  signIn<Found>(typed: string, found: Found | Refusal): Found | Refusal;
  join<Found>(address: string, typed: string, found: Found | Refusal): Found | Refusal;
}

/** By the start of the code and never by address, so that one child can't lock out a school. */
function limitSignIns(): WrongCodes["signIn"] {
  // The longer wait comes first. The sizes leave room for all that an address can send in the time.
  const limits = [
    { max: WRONG_SIGN_INS_A_DAY, per: "day", tally: createTally(2 ** 22, DAY_MS) },
    { max: WRONG_SIGN_INS_A_MINUTE, per: "minute", tally: createTally(2 ** 19, MINUTE_MS) },
  ];
  return (typed, found) => {
    const prefix = signInPrefixOf(typed);
    for (const { max, per, tally } of limits) {
      const { used, endsAt } = tally.read(prefix);
      if (used < max) continue;
      return refuseUntil(endsAt, message("limit.wrong-sign-in-codes", { max, per }));
    }
    if (isRefusal(found)) for (const { tally } of limits) tally.add(prefix);
    return found;
  };
}

/** A whole class that copies one wrong code from the board has made one guess. */
function limitJoins(secret: string): WrongCodes["join"] {
  const detail = message("limit.wrong-join-codes", { max: WRONG_JOIN_CODES_A_MINUTE });
  const guesses = createAllowance(WRONG_JOIN_CODES_A_MINUTE, MINUTE_MS, detail);
  const firstTries = createAllowance(1, MINUTE_MS, detail);
  return (address, typed, found) => {
    const refusal = guesses.take(address);
    if (refusal) return refusal;
    const isNewGuess =
      isRefusal(found) && firstTries.take(`${address} ${hashJoinCode(typed, secret)}`) === null;
    if (!isNewGuess) guesses.giveBack(address);
    return found;
  };
}

export function createWrongCodes({
  rateLimit,
  secret,
}: Pick<Config, "rateLimit" | "secret">): WrongCodes {
  return rateLimit === 0
    ? { signIn: (_typed, found) => found, join: (_address, _typed, found) => found }
    : { signIn: limitSignIns(), join: limitJoins(secret) };
}
