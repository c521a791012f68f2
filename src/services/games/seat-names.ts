import { type Match, nextVersion } from "../../domain/match/match";
import { findMatch } from "../../storage/games/read";
import { rewriteFinishedGame } from "../../storage/games/save";
import { deleteReceipts } from "../../storage/receipts";
import { readGamesNamedBy } from "../../storage/games/lists";
import type { Parlor } from "../core/parlor";
import { CONFLICT, insist } from "../core/retry";
import { store } from "./commit";

// The names that a host gave to local seats are often children's. They are erased with the host.

const GAMES_A_BATCH = 64;

export async function eraseNamesGivenBy(parlor: Parlor, playerId: string): Promise<void> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const ids = await readGamesNamedBy(parlor.db, playerId, after, GAMES_A_BATCH);
    await Promise.all(ids.map((id) => eraseNamesIn(parlor, id, playerId)));
    after = ids.at(-1);
  }
}

export async function eraseNamesIn(parlor: Parlor, gameId: string, hostId: string): Promise<void> {
  await insist(async () => {
    const before = await findMatch(parlor.db, gameId);
    const hasNames = before?.seats.some(({ name }) => name !== undefined);
    if (before?.ownerId !== hostId || !hasNames) return null;
    return (await storeWithoutNames(parlor, before)) ? CONFLICT : null;
  });
}

async function storeWithoutNames(parlor: Parlor, before: Match) {
  const { db, now } = parlor;
  const match = { ...before, seats: before.seats.map(({ name, ...seat }) => seat) };
  if (before.status === "finished") {
    return db.commit([await rewriteFinishedGame(db, match), deleteReceipts(match.id)]);
  }
  // A new version, so that no move that is under way writes the names back.
  return store(parlor, { before, change: nextVersion({ match, events: [] }, now()) });
}
