import { isOverdue, quit } from "../../domain/match/quit";
import { isRefusal } from "../../domain/refusal";
import { findMatchInPlay } from "../../storage/games/read";
import { readUnfinishedGames } from "../../storage/games/seats";
import type { Parlor } from "../core/parlor";
import { store } from "./commit";
import { enforceDeadline } from "./deadlines";
import { applyRule } from "./inputs";

// These share one read, and a commit or two.
const GAMES_AT_ONCE = 64;

/** Quits for a player who is leaving: in one group's games, or in all. What they only host is called off. */
export async function withdraw(parlor: Parlor, playerId: string, groupId?: string): Promise<void> {
  const games = (await readUnfinishedGames(parlor.db, playerId)).filter(
    (game) => groupId === undefined || game.groupId === groupId,
  );
  while (games.length > 0) {
    const some = games.splice(0, GAMES_AT_ONCE);
    await Promise.all(
      some.map(({ id }) => parlor.queue(id, () => quitEverySeat(parlor, id, playerId))),
    );
  }
}

// Each round either quits a seat or has lost to another's move, and a game has only so many of those.
async function quitEverySeat(parlor: Parlor, id: string, playerId: string): Promise<void> {
  for (;;) {
    const before = await findMatchInPlay(parlor.db, id);
    if (!before) return;
    if (isOverdue(before, parlor.now())) {
      await enforceDeadline(parlor, before);
      continue;
    }
    const change = await applyRule(parlor, before, (inputs) => quit(before, playerId, inputs));
    if (isRefusal(change)) return;
    const conflict = await store(parlor, { before, change });
    if (!conflict && change.match.status === "finished") return;
  }
}
