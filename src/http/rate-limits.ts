import type { Request, RequestHandler } from "express";
import {
  type ClientRateLimitInfo,
  ipKeyGenerator,
  rateLimit,
  type Store,
} from "express-rate-limit";
import { LRUCache } from "lru-cache";
import type { Config } from "../config";
import { HOUR_MS } from "../domain/calendar";
import { refuse } from "../domain/refusal";
import { refusalReply } from "./problems";
import { send } from "./replies";

export const PLAYERS_AN_HOUR = 300;
export const UPLOADS_AN_HOUR = 200;
const MINUTE_MS = 60_000;
const ADDRESSES_REMEMBERED = 50_000;

/** Who a limit counts against. An IPv6 user holds a whole subnet, so that counts as one address. */
export function addressOf(request: Request): string {
  const ip = request.ip ?? "unknown";
  // Some proxies append the client's port, which would make each connection a new address.
  return ipKeyGenerator(
    /^\[(.+)\](?::\d+)?$/.exec(ip)?.[1] ?? /^([\d.]+):\d+$/.exec(ip)?.[1] ?? ip,
  );
}

function limit(max: number, windowMs: number, detail: string): RequestHandler {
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
    decrement: () => undefined,
    resetKey: (address) => void windows.delete(address),
  };

  return rateLimit({
    limit: max,
    windowMs,
    store,
    keyGenerator: addressOf,
    legacyHeaders: false,
    validate: false,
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

/** By operation id. */
export function hourlyLimits(config: Config): Readonly<Record<string, RequestHandler[]>> {
  if (config.rateLimit === 0) return {};
  return {
    createPlayer: [
      limit(PLAYERS_AN_HOUR, HOUR_MS, `This address may make ${PLAYERS_AN_HOUR} players an hour.`),
    ],
    createWordList: [
      limit(UPLOADS_AN_HOUR, HOUR_MS, `This address may upload ${UPLOADS_AN_HOUR} lists an hour.`),
    ],
  };
}
