import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findPlayer, findPlayerByToken, insertPlayer } from "../../storage/queries/players";
import { insertToken } from "../../storage/queries/tokens";
import type { Parlor, Player } from "../parlor";
import { digest, isId, newId, newToken } from "../support/ids";
import type { Keyed } from "../support/receipts";
import { write } from "../support/write";

export const UNKNOWN_TOKEN = refuse(
  "unauthorized",
  "That token is not known here. POST /players gives a new one.",
);

export async function createPlayer(
  parlor: Parlor,
  name: string,
  keyed: Keyed | null = null,
): Promise<{ id: string; name: string; token: string } | Refusal> {
  const made = await write(parlor, keyed, () => {
    const createdAt = parlor.now();
    const player = { id: newId(createdAt), name: name.trim(), createdAt };
    const token = newToken();
    return {
      statements: [insertPlayer(player), insertToken(player.id, player, digest(token))],
      outcome: { id: player.id, secrets: { token } },
    };
  });
  return isRefusal(made) ? made : { id: made.id, name: name.trim(), token: made.secrets.token };
}

/** Read on every request, so that a token which any process revokes fails at once. */
export async function authenticate({ db }: Parlor, token: string): Promise<Player | Refusal> {
  return (await findPlayerByToken(db, digest(token))) ?? UNKNOWN_TOKEN;
}

export async function getPlayer({ db }: Parlor, id: string): Promise<Player | Refusal> {
  const player = isId(id) ? await findPlayer(db, id) : undefined;
  return player ?? refuse("not-found", "No player has this id.");
}
