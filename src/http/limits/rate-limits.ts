import { isIP, isIPv4 } from "node:net";
import type { Request, RequestHandler } from "express";
import {
  type ClientRateLimitInfo,
  ipKeyGenerator,
  rateLimit,
  type Store,
} from "express-rate-limit";
import { LRUCache } from "lru-cache";
import type { Config } from "../../config";
import { HOUR_MS } from "../../domain/calendar";
import { refuse } from "../../domain/refusal";
import { refusalReply } from "../response/problems";
import { send } from "../response/send";

export const PLAYERS_AN_HOUR = 300;
export const UPLOADS_AN_HOUR = 200;
const MINUTE_MS = 60_000;
export const ADDRESSES_REMEMBERED = 50_000;

/** Who a limit counts against. An IPv6 user holds a whole subnet, so that counts as one address. */
export function addressOf(request: Request): string {
  const given = request.ip ?? "";
  if (isIPv4(given)) return given;
  // Some proxies append the client's port, which would make each connection a new address.
  const ip = /^\[(.+)\](?::\d+)?$/.exec(given)?.[1] ?? /^([\d.]+):\d+$/.exec(given)?.[1] ?? given;
  return isIP(ip) > 0 ? ipKeyGenerator(ip) : "unknown";
}

/** A request that is answered with `freeStatus` is not counted. */
function limit(max: number, windowMs: number, detail: string, freeStatus?: number): RequestHandler {
  // The library's own store has no bound on the addresses that it keeps.
  const windows = new LRUCache<string, ClientRateLimitInfo>({ max: ADDRESSES_REMEMBERED });
  const msLeft = (address: string) =>
    (windows.get(address)?.resetTime?.getTime() ?? 0) - Date.now();
  const store: Store = {
    increment(address) {
      let window = windows.get(address);
      if (!window || msLeft(address) <= 0) {
        window = { totalHits: 0, resetTime: new Date(Date.now() + windowMs) };
        windows.set(address, window);
      }
      return { totalHits: ++window.totalHits, resetTime: window.resetTime };
    },
    decrement(address) {
      const window = windows.get(address);
      if (window && window.totalHits > 0) window.totalHits--;
    },
    resetKey: (address) => void windows.delete(address),
  };

  return rateLimit({
    limit: max,
    windowMs,
    store,
    keyGenerator: addressOf,
    legacyHeaders: false,
    validate: false,
    // Not skipFailedRequests, which would also spare a client that hangs up before its reply.
    skipSuccessfulRequests: freeStatus !== undefined,
    requestWasSuccessful: (_request, response) => response.statusCode === freeStatus,
    handler(request, response) {
      const seconds = Math.max(1, Math.ceil(msLeft(addressOf(request)) / 1000));
      send(
        request,
        response,
        refusalReply(refuse("rate-limited", detail), { "Retry-After": String(seconds) }),
      );
    },
  });
}

export function requestLimit({ rateLimit: max }: Config): RequestHandler[] {
  return max === 0
    ? []
    : [limit(max, MINUTE_MS, `This address may make ${max} requests a minute.`)];
}

/** By the name in `x-hourly-limit`. A beginner's slips, which cost the server nothing, don't lock a class out. */
export function hourlyLimits(config: Config): Readonly<Record<string, RequestHandler[]>> {
  if (config.rateLimit === 0) return { players: [], uploads: [] };
  return {
    players: [
      limit(
        PLAYERS_AN_HOUR,
        HOUR_MS,
        `This address may make ${PLAYERS_AN_HOUR} players an hour.`,
        400,
      ),
    ],
    uploads: [
      limit(
        UPLOADS_AN_HOUR,
        HOUR_MS,
        `This address may upload ${UPLOADS_AN_HOUR} lists an hour.`,
        401,
      ),
    ],
  };
}
