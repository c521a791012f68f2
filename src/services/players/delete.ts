import { isRefusal, type Refusal } from "../../domain/refusal";
import { erasePlayer } from "../../storage/queries/players";
import { readUnfinishedGames } from "../../storage/queries/seats";
import { act } from "../games/act";
import type { Parlor, Player } from "../parlor";
import { CONFLICT, untilStored } from "../support/retry";

const GAMES_AT_ONCE = 50;

/** The player quits what they are playing, and then is erased. A game begun meanwhile is a conflict. */
export function deletePlayer(parlor: Parlor, caller: Player): Promise<null | Refusal> {
  /** False if a deadline or another writer got in the way, so that a seat may still be in play. */
  async function quitEverySeat({ game, id }: { game: string; id: string }): Promise<boolean> {
    for (;;) {
      const outcome = await act(parlor, { game, id, caller, action: "quit", body: {} });
      if (isRefusal(outcome)) return !["not-your-turn", "conflict"].includes(outcome.refused);
      if (outcome.game.status === "finished") return true;
    }
  }

  return untilStored(async () => {
    const games = await readUnfinishedGames(parlor.db, caller.id);
    const left: boolean[] = [];
    while (games.length > 0) {
      left.push(...(await Promise.all(games.splice(0, GAMES_AT_ONCE).map(quitEverySeat))));
    }
    if (left.includes(false)) return CONFLICT;
    return (await parlor.db.commit(erasePlayer(caller.id, parlor.now()))) ? CONFLICT : null;
  });
}
