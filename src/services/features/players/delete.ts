import type { Refusal } from "../../../domain/refusal";
import { erasePlayer } from "../../../storage/players/players";
import type { IndependentPlayer, OperatorOver } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { change } from "../../core/write";
import { eraseNamesGivenBy } from "../../games/seat-names";
import { withdraw } from "../../games/withdraw";

/**
 * The player leaves their groups, quits what they are playing, and then is erased. If they join a
 * group or begin a game meanwhile, the erasure conflicts, and all of this is done again.
 */
export async function deletePlayer(
  parlor: Parlor,
  { id }: IndependentPlayer | OperatorOver<Player>,
): Promise<Refusal | null> {
  const refusal = await change(parlor, async () => {
    for (const { releasePlayer } of parlor.features) {
      const objection = await releasePlayer?.(parlor, id);
      if (objection) return objection;
    }
    await withdraw(parlor, id);
    await eraseNamesGivenBy(parlor, id);
    return { statements: erasePlayer(id, parlor.now()) };
  });
  if (!refusal) await parlor.db.scrub();
  return refusal;
}
