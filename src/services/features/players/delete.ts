import type { Refusal } from "../../../domain/refusal";
import { leaveDeletedGroups, readChangesOf } from "../../../storage/groups/members";
import { erasePlayer } from "../../../storage/queries/players";
import { refuseManaged } from "../../core/access";
import { eraseNamesGivenBy } from "../../games/seat-names";
import { withdraw } from "../../games/withdraw";
import { leaveEveryGroup, settle } from "../groups/departures";
import type { Parlor, Player } from "../../core/parlor";
import { CONFLICT, untilStored } from "../../core/retry";

/**
 * The player leaves their groups, quits what they are playing, and then is erased. A group joined or
 * a game begun meanwhile is a conflict.
 */
export async function deletePlayer(parlor: Parlor, caller: Player): Promise<null | Refusal> {
  const { db, now } = parlor;
  const { id } = caller;
  return (
    refuseManaged(caller, "delete themselves") ??
    untilStored(async () => {
      const refusal = await leaveEveryGroup(parlor, id);
      if (refusal) return refusal;
      for (const change of await readChangesOf(db, id)) await settle(parlor, change);
      await withdraw(parlor, id);
      await eraseNamesGivenBy(parlor, id);
      if (await db.commit([leaveDeletedGroups(id), ...erasePlayer(id, now())])) return CONFLICT;
      await db.scrub();
      return null;
    })
  );
}
