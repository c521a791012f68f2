import { message } from "../../domain/message";
import { type Refusal, refuse } from "../../domain/refusal";
import { TOKEN_PREFIX } from "../../services/core/ids";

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
