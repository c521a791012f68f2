import { figuresOf, WHOLE_CHALLENGE } from "../../../domain/challenges/figures";
import { currentPuzzleOf, openedCount, statusOf } from "../../../domain/challenges/schedule";
import type { Refusal } from "../../../domain/refusal";
import { findChallenge } from "../../../storage/challenges/challenges";
import { readCounts } from "../../../storage/challenges/counts";
import { NO_SUCH_CHALLENGE } from "../../core/access";
import type { Subscription } from "../../core/live/feeds";
import type { Parlor } from "../../core/parlor";
import { isId } from "../../core/ids";

/** Follows how a challenge is going. Anyone with its id may, so this has no names and no answers. */
export async function followChallenge(parlor: Parlor, id: string): Promise<Subscription | Refusal> {
  const subscription = isId(id) && (await parlor.feeds.subscribe(id, () => readPulse(parlor, id)));
  return subscription || NO_SUCH_CHALLENGE;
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
