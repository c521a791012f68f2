import { nextVersion } from "../../domain/match/match";
import { findMatch } from "../../storage/games/read";
import { rewriteFinishedGame } from "../../storage/games/save";
import { readGamesNamedBy } from "../../storage/games/seats";
import type { Parlor } from "../core/parlor";
import { mustChange } from "../core/write";
import { batchOf, changing } from "./store";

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
  await mustChange(parlor, async (waitTurn) => {
    const before = await findMatch(parlor.db, gameId);
    const hasNames = before?.seats.some(({ name }) => name !== undefined);
    if (before?.ownerId !== hostId || !hasNames) return { statements: [] };

    const match = { ...before, seats: before.seats.map(({ name, ...seat }) => seat) };
    if (match.status === "finished") {
      return { statements: [await rewriteFinishedGame(parlor.db, match)] };
    }
    // A new version, so that no move that is under way writes the names back.
    const change = nextVersion({ match, events: [] }, parlor.now());
    return (await batchOf(parlor, changing(before, change), waitTurn)).batch;
  });
}
