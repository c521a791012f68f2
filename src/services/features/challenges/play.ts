import { begin, pickUnplayed, puzzleToPlay } from "../../../domain/challenges/progress";
import { planPuzzleGame } from "../../../domain/challenges/puzzles";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { readAttempts } from "../../../storage/challenges/attempts";
import { markPlayed } from "../../../storage/challenges/challenges";
import { findProgress } from "../../../storage/challenges/progress";
import { markBegun } from "../../../storage/challenges/puzzles";
import { inChallenge, type InChallenge, NO_SUCH_CHALLENGE } from "../../core/access";
import { begunGame, setUpGame, storeStart } from "../../games/start";
import type { Decision, Parlor, Player } from "../../core/parlor";
import { secureRandom } from "../../core/randomness";
import type { Keyed } from "../../core/receipts";
import { creating, type Played } from "../../games/store";
import { advancing } from "./record";
import { clockOf, entrantOf } from "./show";
import { getPuzzles } from "./supply";

/** The caller's game of the puzzle that is theirs to play: the one that they have begun, or a new one. */
export function playChallenge(
  parlor: Parlor,
  caller: Player,
  first: InChallenge,
  asked: number | undefined,
  keyed: Keyed | null,
): Promise<Played | Refusal> {
  let tries = 0;
  return storeStart(parlor, { game: first.challenge.game, caller, keyed }, async () => {
    // This may be a retry after a conflict, and an owner may have changed the challenge since.
    const access = tries++ === 0 ? first : await inChallenge(parlor, caller, first.challenge.id);
    return isRefusal(access) ? access : planPlay(parlor, access, asked);
  });
}

async function planPlay(
  parlor: Parlor,
  access: InChallenge,
  asked?: number,
): Promise<Decision | Refusal> {
  const { db } = parlor;
  const { challenge, playerId } = access;
  const entrant = entrantOf(access);
  const progress = await findProgress(db, entrant);
  const clock = clockOf(parlor, access);
  const due = puzzleToPlay(challenge, progress, asked, clock);
  if (isRefusal(due)) return due;

  const had = await (due === "any"
    ? readAttempts(db, entrant)
    : readAttempts(db, entrant, due, due));
  // With "any", an unfinished one was begun by a racing call since the progress was read.
  const begun = had.find(({ ending }) => due !== "any" || !ending);
  if (begun) return (await begunGame(parlor, begun.gameId)) ?? NO_SUCH_CHALLENGE;

  const number =
    due === "any"
      ? pickUnplayed(
          challenge,
          had.map(({ puzzle }) => puzzle),
          secureRandom,
        )
      : due;
  if (isRefusal(number)) return number;
  const puzzles = await getPuzzles(parlor, challenge, number, number);
  if (isRefusal(puzzles)) return puzzles;
  const [puzzle] = puzzles;
  if (!puzzle) return NO_SUCH_CHALLENGE;
  const plan = planPuzzleGame(challenge, puzzle, playerId);
  if (isRefusal(plan)) return plan;

  const change = await setUpGame(parlor, plan, [puzzle]);
  const after = begin(challenge, progress, number, change.match.id, clock);
  return creating(change, [
    ...(access.isPlayed ? [] : [markPlayed(challenge)]),
    ...(puzzle.isBegun ? [] : [markBegun(challenge.id, puzzle)]),
    ...advancing(entrant, { progress, attempts: [] }, after),
  ]);
}
