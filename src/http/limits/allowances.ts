import type { Config } from "../../config";
import { HOUR_MS } from "../../domain/calendar";
import { type MessageKey, message } from "../../domain/message";
import { createAllowance, MINUTE_MS, UNLIMITED } from "./allowance";
import { createWrongCodes } from "./wrong-codes";

export const PLAYERS_AN_HOUR = 300;
export const UPLOADS_AN_HOUR = 200;
export const ROSTER_MEMBERS_AN_HOUR = 20_000;
export const GROUP_JOINS_AN_HOUR = 5000;
/** A whole school may share one address, which gets this many times one player's rate. */
export const CROWD_FACTOR = 20;

type LimitKey = Extract<MessageKey, `allowance.${string}`>;

export function createAllowances(config: Pick<Config, "rateLimit" | "secret">) {
  const { rateLimit } = config;
  const allow = (max: number, windowMs: number, key: LimitKey) =>
    rateLimit === 0 ? UNLIMITED : createAllowance(max, windowMs, message(key, { max }));
  const crowdRate = rateLimit * CROWD_FACTOR;
  return {
    requests: allow(rateLimit, MINUTE_MS, "allowance.requests"),
    playerRequests: allow(rateLimit, MINUTE_MS, "allowance.player-requests"),
    crowdRequests: allow(crowdRate, MINUTE_MS, "allowance.crowd-requests"),
    unknownTokens: allow(crowdRate, MINUTE_MS, "allowance.unknown-tokens"),
    appFiles: allow(crowdRate, MINUTE_MS, "allowance.app-files"),
    players: allow(PLAYERS_AN_HOUR, HOUR_MS, "allowance.players"),
    groupJoins: allow(GROUP_JOINS_AN_HOUR, HOUR_MS, "allowance.group-joins"),
    uploads: allow(UPLOADS_AN_HOUR, HOUR_MS, "allowance.uploads"),
    rosterMembers: allow(ROSTER_MEMBERS_AN_HOUR, HOUR_MS, "allowance.roster-members"),
    wrongCodes: createWrongCodes(config),
  };
}

export type Allowances = Readonly<ReturnType<typeof createAllowances>>;
