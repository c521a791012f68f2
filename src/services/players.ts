import { type Refusal, refuse } from "../domain/refusal";
import { findPlayer, findPlayerByToken, insertPlayer } from "../storage/players";
import { digest, isId, newId, newToken } from "./identifiers";
import type { Parlor, Player } from "./parlor";
import { CONFLICT, untilStored } from "./retry";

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

export async function authenticate({ db }: Parlor, token: string): Promise<Player | Refusal> {
  return (await findPlayerByToken(db, digest(token))) ?? UNKNOWN_TOKEN;
}

export async function getPlayer({ db }: Parlor, id: string): Promise<Player | Refusal> {
  const player = isId(id) ? await findPlayer(db, id) : undefined;
  return player ?? refuse("not-found", "No player has this id.");
}
