import type { Config } from "../../config";
import { HOUR_MS } from "../../domain/calendar";
import { createAllowance, MINUTE_MS, UNLIMITED } from "./allowance";
import { createWrongCodes } from "./wrong-codes";

export const PLAYERS_AN_HOUR = 300;
export const UPLOADS_AN_HOUR = 200;
export const ROSTER_MEMBERS_AN_HOUR = 20_000;
export const GROUP_JOINS_AN_HOUR = 5000;
/** How many times one player's rate a whole school behind one address has. */
export const CROWD_FACTOR = 20;
const MS_IN = { "a minute": MINUTE_MS, "an hour": HOUR_MS };

export function createAllowances(config: Pick<Config, "rateLimit" | "secret">) {
  const { rateLimit } = config;
  const allow = (who: string, deed: string, max: number, what: string, per: keyof typeof MS_IN) =>
    rateLimit === 0
      ? UNLIMITED
      : createAllowance(max, MS_IN[per], `${who} may ${deed} ${max} ${what} ${per}.`);
  const address = "This address";
  const crowdRate = rateLimit * CROWD_FACTOR;
  return {
    requests: allow(
      "Without a known token, this address",
      "make",
      rateLimit,
      "requests",
      "a minute",
    ),
    playerRequests: allow("A player", "make", rateLimit, "requests", "a minute"),
    crowdRequests: allow("The players at this address", "make", crowdRate, "requests", "a minute"),
    unknownTokens: allow(address, "try", crowdRate, "unknown tokens", "a minute"),
    appFiles: allow(address, "fetch", crowdRate, "of the app's files", "a minute"),
    players: allow(address, "make", PLAYERS_AN_HOUR, "players", "an hour"),
    groupJoins: allow(address, "join groups by name", GROUP_JOINS_AN_HOUR, "times", "an hour"),
    uploads: allow(address, "upload", UPLOADS_AN_HOUR, "lists", "an hour"),
    rosterMembers: allow(address, "add", ROSTER_MEMBERS_AN_HOUR, "members", "an hour"),
    wrongCodes: createWrongCodes(config),
  };
}

export type Allowances = Readonly<ReturnType<typeof createAllowances>>;
