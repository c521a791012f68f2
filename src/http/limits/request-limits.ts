import type { RequestHandler } from "express";
import { LRUCache } from "lru-cache";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { digest } from "../../services/core/ids";
import type { Site } from "../handler";
import {
  type Credentials,
  identify,
  type Identity,
  keepIdentity,
  readCredentials,
} from "../request/caller";
import { send } from "../response/send";
import { SPENDERS_REMEMBERED } from "./allowance";
import { addressOf } from "./rate-limits";

type Admission = { readonly identity: Identity } | Refusal;

/**
 * Finds who is calling, and counts the request against that player, or else against its address.
 * The request is counted before the database is read, so a flood is refused from memory.
 */
export function requestLimits({ parlor, allowances }: Site): RequestHandler {
  const { requests, playerRequests, crowdRequests, unknownTokens } = allowances;
  // This only says whose limit a request counts against. The token itself is checked on every
  // request.
  const payers = new LRUCache<string, string>({ max: SPENDERS_REMEMBERED });

  const admitStranger = (address: string, identity: Refusal | null): Admission =>
    requests.take(address) ?? { identity };

  /**
   * A request that one limit refuses is not counted against the other: the player's, or that of
   * their address.
   */
  function chargePlayer(address: string, playerId: string): Refusal | null {
    const own = playerRequests.take(playerId);
    if (own) return own;
    const shared = crowdRequests.take(address);
    if (shared) playerRequests.giveBack(playerId);
    return shared;
  }

  async function admitClaimant(address: string, credentials: Credentials): Promise<Admission> {
    const key = digest(`${credentials.token} ${credentials.actingFor ?? ""}`);
    const payer = payers.get(key);
    const refusal = payer ? chargePlayer(address, payer) : unknownTokens.take(address);
    if (refusal) return refusal;

    const identity = await identify(parlor, credentials);
    if (isRefusal(identity)) {
      payers.delete(key);
      return admitStranger(address, identity);
    }
    if (payer) return { identity };
    payers.set(key, identity.id);
    unknownTokens.giveBack(address);
    return chargePlayer(address, identity.id) ?? { identity };
  }

  return async (request, response, next) => {
    const [address, credentials] = [addressOf(request), readCredentials(request)];
    const admission =
      credentials === null || isRefusal(credentials)
        ? admitStranger(address, credentials)
        : await admitClaimant(address, credentials);
    if (isRefusal(admission)) return send(request, response, admission);
    keepIdentity(response, admission.identity);
    next();
  };
}
