import { quit } from "../../domain/match/quit";
import { isRefusal } from "../../domain/refusal";
import { readUnfinishedGames } from "../../storage/games/seats";
import type { Parlor } from "../core/parlor";
import { enforceIfOverdue } from "./deadlines";
import { applyRule } from "./inputs";
import { changeGame } from "./store";

// The games of a batch are read together, and stored in a commit or two.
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

/** A player may have several seats, and be the host besides. Each `quit` gives up one of those. */
async function quitEverySeat(parlor: Parlor, id: string, playerId: string): Promise<void> {
  for (;;) {
    await enforceIfOverdue(parlor, id);
    const change = await changeGame(parlor, id, async (match) => {
      const quitting = await applyRule(parlor, match, (inputs) => quit(match, playerId, inputs));
      return isRefusal(quitting) ? null : quitting;
    });
    if (!change || change.match.status === "finished") return;
  }
}
