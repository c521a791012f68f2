import type { Challenge, Clock, NumberedPuzzle } from "../../../domain/challenges/challenge";
import { type ChallengeEdits, edit } from "../../../domain/challenges/plan";
import { parsePuzzle } from "../../../domain/challenges/puzzles";
import { callNext, openedCount } from "../../../domain/challenges/schedule";
import type { WantedPuzzle } from "../../../domain/match/plan";
import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import {
  findChallenge,
  isStillUnplayed,
  markChallengeDeleted,
  updateChallenge,
} from "../../../storage/challenges/challenges";
import { replacePuzzle } from "../../../storage/challenges/puzzles";
import type { Statement } from "../../../storage/driver";
import {
  type InChallenge,
  NO_LONGER_OWNING,
  NO_SUCH_CHALLENGE,
  type Ownership,
  whileOwning,
} from "../../core/access";
import { writeAsOwner } from "../groups/groups";
import type { Parlor } from "../../core/parlor";
import { newId } from "../../core/ids";
import type { Keyed } from "../../core/receipts";
import { write } from "../../core/write";
import { choosing, recountNoted } from "./players";
import { clockOf, type PublicChallenge, showChallenge } from "./show";

export type OwnedChallenge = InChallenge & Ownership;

const DAYS_SET_AHEAD = 366;

interface Amendment {
  readonly challenge: Challenge;
  readonly alongside?: readonly Statement[];
}

/** An owner's change, decided on the latest version. `whenPlayed` answers the guard of that name. */
async function amend(
  parlor: Parlor,
  owned: OwnedChallenge,
  { keyed = null, whenPlayed }: { keyed?: Keyed | null; whenPlayed?: Refusal },
  decide: (latest: Challenge, clock: Clock) => Amendment | Refusal | Promise<Amendment | Refusal>,
): Promise<PublicChallenge | Refusal> {
  const amended = await write(parlor, keyed, async () => {
    const latest = await findChallenge(parlor.db, owned.challenge.id);
    const amendment = latest
      ? await decide(latest.challenge, clockOf(parlor, owned))
      : NO_SUCH_CHALLENGE;
    if (isRefusal(amendment)) return amendment;
    const challenge = { ...amendment.challenge, version: amendment.challenge.version + 1 };
    return {
      statements: [
        ...whileOwning(owned),
        updateChallenge(challenge),
        ...(amendment.alongside ?? []),
      ],
      outcome: { secrets: challenge },
      refusals: { ...NO_LONGER_OWNING, unplayed: whenPlayed },
    };
  });
  return isRefusal(amended) ? amended : showChallenge(parlor, owned, amended.secrets);
}

export async function editChallenge(parlor: Parlor, owned: OwnedChallenge, edits: ChallengeEdits) {
  const whenPlayed = refuse("puzzle-begun", message("challenge.opening-fixed"));
  const { playerIds } = edits;
  const noteId = newId(parlor.now());
  const edited = await amend(parlor, owned, { whenPlayed }, async (latest, clock) => {
    const challenge = edit(latest, edits, clock);
    if (isRefusal(challenge)) return challenge;
    const chosen = playerIds === undefined ? [] : await choosing(parlor, latest, playerIds, noteId);
    if (isRefusal(chosen)) return chosen;
    const guards = challenge.opensAt === latest.opensAt ? [] : [isStillUnplayed(latest.id)];
    return { challenge, alongside: [...guards, ...chosen] };
  });
  if (playerIds !== undefined) await recountNoted(parlor, owned.challenge.id, noteId);
  return edited;
}

export function openNextPuzzle(parlor: Parlor, owned: OwnedChallenge, keyed: Keyed | null) {
  return amend(parlor, owned, { keyed }, (latest, clock) => {
    const challenge = callNext(latest, clock);
    return isRefusal(challenge) ? challenge : { challenge };
  });
}

export async function setPuzzle(
  parlor: Parlor,
  owned: OwnedChallenge,
  number: number,
  set: WantedPuzzle,
): Promise<NumberedPuzzle | Refusal> {
  const { challenge } = owned;
  const last =
    challenge.puzzleCount ?? openedCount(challenge, clockOf(parlor, owned)) + DAYS_SET_AHEAD;
  if (number > last) return refuse("not-found", message("challenge.past-last-puzzle", { last }));
  const puzzle = parsePuzzle(challenge, set, number, "/body");
  if (isRefusal(puzzle)) return puzzle;

  const whenPlayed = refuse("puzzle-begun", message("challenge.puzzle-begun", { number }));
  const amended = await amend(parlor, owned, { whenPlayed }, (latest) => ({
    challenge: latest,
    alongside: [replacePuzzle(latest.id, puzzle)],
  }));
  return isRefusal(amended) ? amended : puzzle;
}

/** Its games stay, and can be finished. A chore erases the rest. */
export function deleteChallenge(parlor: Parlor, owned: OwnedChallenge): Promise<Refusal | null> {
  return writeAsOwner(parlor, owned, [markChallengeDeleted(owned.challenge.id, parlor.now())]);
}
