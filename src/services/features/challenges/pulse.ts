import { figuresOf, WHOLE_CHALLENGE } from "../../../domain/challenges/figures";
import { currentPuzzleOf, openedCount, statusOf } from "../../../domain/challenges/schedule";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { findChallenge } from "../../../storage/challenges/challenges";
import { readCounts } from "../../../storage/challenges/counts";
import { inChallenge, NO_SUCH_CHALLENGE } from "../../core/access";
import type { Subscription } from "../../core/live/feeds";
import type { Parlor, Player } from "../../core/parlor";
import { isId } from "../../core/ids";

/**
 * Follows how a challenge is going. This has no names and no answers, so anyone with its id may,
 * unless it is for some members only: the others must not learn that anyone is playing it.
 */
export async function followChallenge(
  parlor: Parlor,
  caller: Player | null,
  id: string,
): Promise<Subscription | Refusal> {
  const refusal = isId(id) ? await refuseFollower(parlor, caller, id) : NO_SUCH_CHALLENGE;
  if (refusal) return refusal;
  const subscription = await parlor.feeds.subscribe(id, () => readPulse(parlor, id));
  if (!subscription) return NO_SUCH_CHALLENGE;

  const next = async (seen: string) => {
    const pulse = await subscription.next(seen);
    // Only an owner's change can take a challenge away from someone.
    const isChanged = pulse !== null && versionIn(pulse) !== versionIn(seen);
    return isChanged && (await refuseFollower(parlor, caller, id)) ? null : pulse;
  };
  return { ...subscription, next };
}

const versionIn = (pulse: string) => (JSON.parse(pulse) as { version: number }).version;

async function refuseFollower(parlor: Parlor, caller: Player | null, id: string) {
  if (!(await findChallenge(parlor.db, id))?.isForSome) return null;
  const access = await inChallenge(parlor, caller, id);
  return isRefusal(access) ? access : null;
}

async function readPulse({ db, now }: Parlor, id: string): Promise<string | null> {
  const stored = await findChallenge(db, id);
  if (!stored) return null;
  const { challenge, timeZone } = stored;
  const clock = { now: now(), timeZone };
  const counted = challenge.pace === "own" ? WHOLE_CHALLENGE : openedCount(challenge, clock);
  const { playing, played } = figuresOf(await readCounts(db, id, counted, counted), counted);
  return JSON.stringify({
    version: challenge.version,
    status: statusOf(challenge, clock),
    currentPuzzle: currentPuzzleOf(challenge, clock),
    playing,
    finished: played,
  });
}
