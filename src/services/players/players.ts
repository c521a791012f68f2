import { isPlaying } from "../../domain/match/seats";
import { type Refusal, refuse } from "../../domain/refusal";
import { findPlayer, findPlayerByToken, insertPlayer } from "../../storage/queries/players";
import { digest, isId, newId, newToken } from "../support/ids";
import type { Caller } from "./known-players";
import type { Parlor, Player } from "../parlor";
import { CONFLICT, untilStored } from "../support/retry";

export const UNKNOWN_TOKEN = refuse(
  "unauthorized",
  "That token is not known here. POST /players gives a new one.",
);

export function createPlayer(
  { db, now }: Parlor,
  name: string,
): Promise<(Player & { token: string }) | Refusal> {
  return untilStored(async () => {
    const createdAt = now();
    const player = { id: newId(createdAt), name: name.trim(), createdAt };
    const token = newToken();
    return (await db.commit([insertPlayer(player, digest(token))]))
      ? { ...player, token }
      : CONFLICT;
  });
}

/** With the id of a game to act on, the caller may be presumed, and `act` then makes sure of them. */
export async function authenticate(
  { db, knownPlayers, recentGames }: Parlor,
  token: string,
  gameId?: string,
): Promise<Caller | Refusal> {
  const tokenHash = digest(token);
  const known = knownPlayers.withToken(tokenHash);
  const game = gameId && recentGames.peek(gameId);
  if (known && game && isPlaying(game, known.id)) return known;

  const player = await findPlayerByToken(db, tokenHash);
  if (player && !known) knownPlayers.keep(player, tokenHash);
  return player ?? UNKNOWN_TOKEN;
}

export async function getPlayer({ db }: Parlor, id: string): Promise<Player | Refusal> {
  const player = isId(id) ? await findPlayer(db, id) : undefined;
  return player ?? refuse("not-found", "No player has this id.");
}
