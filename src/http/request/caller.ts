import type { Request, Response } from "express";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { actFor, authenticate, type Caller } from "../../services/core/access";
import { TOKEN_PREFIX } from "../../services/core/ids";
import type { Parlor } from "../../services/core/parlor";

export const TOKEN_NEEDED = refuse("unauthorized", message("access.token-needed"));

/** The token in an `Authorization` header. Any other scheme belongs to a proxy, and gives null. */
export function readToken(authorization: string | undefined): string | null | Refusal {
  if (authorization === undefined) return null;
  // Swagger UI adds its own "Bearer" to one that was pasted with the token.
  const token = /^(?:Bearer +){1,2}(\S+)$/i.exec(authorization)?.[1];
  if (token) return token;
  // Ignoring a token that was sent wrongly would let its owner play for no score.
  const isAnotherScheme = /^(?!Bearer\b)\S+ +\S/i.test(authorization);
  return isAnotherScheme && !authorization.includes(TOKEN_PREFIX) ? null : TOKEN_NEEDED;
}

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

/** Checks a request's token again. Returns the refusal if it has stopped working. */
export async function recheckCaller(
  parlor: Parlor,
  request: Request,
): Promise<Refusal | undefined> {
  const credentials = readCredentials(request);
  if (credentials === null || isRefusal(credentials)) return credentials ?? undefined;
  return [await identify(parlor, credentials)].find(isRefusal);
}

/** The limits must know the caller first, and keep them here for the endpoint. */
export function keepIdentity(response: Response, identity: Identity): void {
  response.locals.identity = identity;
}

export const identityOf = (response: Response) => (response.locals.identity ?? null) as Identity;
