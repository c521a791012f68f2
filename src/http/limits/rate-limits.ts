import { isIP, isIPv4 } from "node:net";
import type { Request, RequestHandler } from "express";
import ipaddr from "ipaddr.js";
import { send } from "../response/send";
import type { Allowance } from "./allowance";
import type { Allowances } from "./allowances";

const SUBNET_BITS = 56;

/** Who a limit counts against. An IPv6 user holds a whole subnet, so that counts as one address. */
export function addressOf(request: Request): string {
  const given = request.ip ?? "";
  if (isIPv4(given)) return given;
  // Some proxies append the client's port, which would make each connection a new address.
  const ip = /^\[(.+)\](?::\d+)?$/.exec(given)?.[1] ?? /^([\d.]+):\d+$/.exec(given)?.[1] ?? given;
  if (isIP(ip) === 0 || !ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  if (address.kind() === "ipv4") return address.toString();
  return Buffer.from(address.toByteArray()).toString("hex", 0, SUBNET_BITS / 8);
}

/** A request that is answered with `freeStatus` is not counted. One whose sender hangs up is. */
export function rateLimit(allowance: Allowance, freeStatus?: number): RequestHandler {
  return (request, response, next) => {
    const address = addressOf(request);
    const refusal = allowance.take(address);
    if (refusal) return send(request, response, refusal);
    if (freeStatus !== undefined) {
      response.on(
        "finish",
        () => response.statusCode === freeStatus && allowance.giveBack(address),
      );
    }
    next();
  };
}

/**
 * The limits that `x-hourly-limit` can name. Mistakes that cost the server nothing are not counted,
 * so that beginners can't lock out their class.
 */
export function hourlyLimits({
  players,
  uploads,
}: Allowances): Readonly<Record<string, RequestHandler[]>> {
  return { players: [rateLimit(players, 400)], uploads: [rateLimit(uploads, 401)] };
}
