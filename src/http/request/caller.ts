import type { Request, Response } from "express";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { actFor, authenticate, type Caller } from "../../services/core/access";
import type { Parlor } from "../../services/core/parlor";
import { readToken, TOKEN_NEEDED } from "./token";

/** Who a request is from: null with no token, and a refusal when what it claims does not hold. */
export type Identity = Caller | null | Refusal;

export interface Credentials {
  readonly token: string;
  readonly actingFor: string | undefined;
}

export function readCredentials({ headers }: Request): Credentials | null | Refusal {
  const token = readToken(headers.authorization);
  const actingFor = headers["parlor-player"]?.toString();
  if (typeof token === "string") return { token, actingFor };
  return token ?? (actingFor === undefined ? null : TOKEN_NEEDED);
}

export async function identify(
  parlor: Parlor,
  credentials: Credentials,
): Promise<Caller | Refusal> {
  const { token, actingFor } = credentials;
  const caller = await authenticate(parlor, token);
  return actingFor === undefined || isRefusal(caller) ? caller : actFor(parlor, caller, actingFor);
}

/** Why the caller of a request that was let in would not be let in any more. */
export async function denialOf(parlor: Parlor, request: Request): Promise<Refusal | undefined> {
  const credentials = readCredentials(request);
  if (credentials === null || isRefusal(credentials)) return credentials ?? undefined;
  return [await identify(parlor, credentials)].find(isRefusal);
}

/** The limits must know the caller first, and keep them here for the endpoint. */
export function keepIdentity(response: Response, identity: Identity): void {
  response.locals.identity = identity;
}

export const identityOf = (response: Response) => (response.locals.identity ?? null) as Identity;
