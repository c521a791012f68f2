import type { Challenge, Clock, NumberedPuzzle } from "../../domain/challenges/challenge";
import { type ChallengeEdits, edit } from "../../domain/challenges/plan";
import { parsePuzzle, type SetPuzzle } from "../../domain/challenges/puzzles";
import { callNext, openedCount } from "../../domain/challenges/schedule";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import {
  findChallenge,
  isStillUnplayed,
  markChallengeDeleted,
  updateChallenge,
} from "../../storage/challenges/challenges";
import { replacePuzzle } from "../../storage/challenges/puzzles";
import type { Statement } from "../../storage/driver";
import {
  type InChallenge,
  NO_LONGER_OWNING,
  NO_SUCH_CHALLENGE,
  type Ownership,
  whileOwning,
} from "../access";
import { manage } from "../groups/groups";
import type { Parlor } from "../parlor";
import type { Keyed } from "../support/receipts";
import { write } from "../support/write";
import { clockOf, type PublicChallenge, showChallenge } from "./show";

export type Running = InChallenge & Ownership;

const DAYS_SET_AHEAD = 366;

interface Revision {
  readonly challenge: Challenge;
  readonly alongside?: readonly Statement[];
}

/** An owner's change, decided on the latest version. `whenPlayed` answers the guard of that name. */
async function revise(
  parlor: Parlor,
  running: Running,
  { keyed = null, whenPlayed }: { keyed?: Keyed | null; whenPlayed?: Refusal },
  decide: (latest: Challenge, clock: Clock) => Revision | Refusal,
): Promise<PublicChallenge | Refusal> {
  const revised = await write(parlor, keyed, async () => {
    const latest = await findChallenge(parlor.db, running.challenge.id);
    const revision = latest
      ? decide(latest.challenge, clockOf(parlor, running))
      : NO_SUCH_CHALLENGE;
    if (isRefusal(revision)) return revision;
    const challenge = { ...revision.challenge, version: revision.challenge.version + 1 };
    return {
      statements: [
        ...whileOwning(running),
        updateChallenge(challenge),
        ...(revision.alongside ?? []),
      ],
      outcome: { challenge },
      refusals: { ...NO_LONGER_OWNING, unplayed: whenPlayed },
    };
  });
  return isRefusal(revised) ? revised : showChallenge(parlor, running, revised.challenge);
}

export function editChallenge(parlor: Parlor, running: Running, edits: ChallengeEdits) {
  const whenPlayed = refuse(
    "puzzle-begun",
    "Someone has played, so opensAt can't change any more.",
  );
  return revise(parlor, running, { whenPlayed }, (latest, clock) => {
    const challenge = edit(latest, edits, clock);
    if (isRefusal(challenge)) return challenge;
    return {
      challenge,
      alongside: challenge.opensAt === latest.opensAt ? [] : [isStillUnplayed(latest.id)],
    };
  });
}

export function openNextPuzzle(parlor: Parlor, running: Running, keyed: Keyed | null) {
  return revise(parlor, running, { keyed }, (latest, clock) => {
    const challenge = callNext(latest, clock);
    return isRefusal(challenge) ? challenge : { challenge };
  });
}

export async function setPuzzle(
  parlor: Parlor,
  running: Running,
  number: number,
  set: SetPuzzle,
): Promise<NumberedPuzzle | Refusal> {
  const { challenge } = running;
  const last =
    challenge.puzzleCount ?? openedCount(challenge, clockOf(parlor, running)) + DAYS_SET_AHEAD;
  if (number > last) return refuse("not-found", `The last puzzle that can be set is ${last}.`);
  const puzzle = parsePuzzle(challenge, set, number, "/body");
  if (isRefusal(puzzle)) return puzzle;

  const whenPlayed = refuse(
    "puzzle-begun",
    `Someone has puzzle ${number} already, so it can't change.`,
  );
  const revised = await revise(parlor, running, { whenPlayed }, (latest) => ({
    challenge: latest,
    alongside: [replacePuzzle(latest.id, puzzle)],
  }));
  return isRefusal(revised) ? revised : puzzle;
}

/** Its games stay, and can be finished. Housekeeping erases the rest. */
export function deleteChallenge(parlor: Parlor, running: Running): Promise<Refusal | null> {
  return manage(parlor, running, [markChallengeDeleted(running.challenge.id, parlor.now())]);
}
