import { setTimeout as sleep } from "node:timers/promises";
import type { Refusal } from "../../../domain/refusal";
import { type Group, lockGroup } from "../../../storage/groups/groups";
import { NO_SUCH_GROUP, type OperatorOver } from "../../core/access";
import type { Parlor } from "../../core/parlor";
import { change } from "../../core/write";
import { eraseDeletedGroup } from "../groups/erasure";
import { deleting } from "../groups/groups";

// A server beside this process needs its turns at SQLite's one lock.
const PAUSE_MS = 10;

/** Does the erasing chore too, since no server may be running. One that is running may help. */
export async function eraseGroupNow(
  parlor: Parlor,
  { id }: OperatorOver<Group>,
  onBatch: () => void,
): Promise<Refusal | null> {
  const refusal = await change(parlor, () => ({
    statements: [lockGroup(id), ...deleting(parlor, id)],
    refusals: { group: NO_SUCH_GROUP },
  }));
  if (refusal) return refusal;
  while (await eraseDeletedGroup(parlor)) {
    onBatch();
    await sleep(PAUSE_MS);
  }
  return null;
}
