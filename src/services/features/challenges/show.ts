import type { Challenge, ChallengeStatus, Clock } from "../../../domain/challenges/challenge";
import { currentStreakOf, type Progress } from "../../../domain/challenges/progress";
import { currentPuzzleOf, statusOf } from "../../../domain/challenges/schedule";
import { dayIn } from "../../../domain/calendar";
import type { Refusal } from "../../../domain/refusal";
import { readChallenges } from "../../../storage/challenges/challenges";
import { readPlayerIds } from "../../../storage/challenges/players";
import { type Entrant, findProgress } from "../../../storage/challenges/progress";
import { type InChallenge, isOwner, type Membership, membershipsOf } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { type Page, type PageRequest, readNewestFirst } from "../../core/paging";

export interface PublicProgress extends Pick<Progress, "played" | "won" | "points" | "bestStreak"> {
  readonly currentStreak: number;
}

type AsStored =
  "id" | "groupId" | "name" | "game" | "options" | "pace" | "shuffle" | "hints" | "showStandings";

export interface PublicChallenge extends Pick<Challenge, AsStored | "version" | "puzzleCount"> {
  readonly playerIds: readonly string[] | null;
  readonly opensAt: string;
  readonly closesAt: string | null;
  readonly closedAt: string | null;
  readonly status: ChallengeStatus;
  readonly currentPuzzle: number | null;
  readonly progress: PublicProgress;
  readonly createdAt: string;
}

type Request = PageRequest & { readonly status?: ChallengeStatus };

const isoTime = (time: number) => new Date(time).toISOString();

export function clockOf({ now }: Parlor, { group }: Membership): Clock {
  return { now: now(), timeZone: group.timeZone };
}

export function entrantOf({
  challenge,
  playerId,
}: Pick<InChallenge, "challenge" | "playerId">): Entrant {
  return { challengeId: challenge.id, playerId };
}

export function showProgress(
  challenge: Challenge,
  progress: Progress,
  clock: Clock,
): PublicProgress {
  const { played, won, points, bestStreak } = progress;
  return {
    played,
    won,
    points,
    currentStreak: currentStreakOf(challenge, progress, clock),
    bestStreak,
  };
}

/** Built field by field, so that it never shows where the puzzles came from. */
export async function showChallenge(
  parlor: Parlor,
  membership: Membership,
  challenge: Challenge,
): Promise<PublicChallenge> {
  const { id, groupId, name, game, options, pace, shuffle, hints, showStandings, closesAt } =
    challenge;
  const progress = await findProgress(
    parlor.db,
    entrantOf({ challenge, playerId: membership.playerId }),
  );
  const clock = clockOf(parlor, membership);
  // prettier-ignore
  return {
    id, groupId, name, game, options, pace, shuffle, hints, showStandings,
    playerIds: isOwner(membership) ? await readPlayerIds(parlor.db, challenge) : null,
    opensAt: isoTime(challenge.opensAt),
    closesAt: closesAt === null ? null : isoTime(closesAt),
    closedAt: challenge.closedAt === undefined ? null : isoTime(challenge.closedAt),
    status: statusOf(challenge, clock),
    version: challenge.version,
    puzzleCount: challenge.puzzleCount,
    currentPuzzle: currentPuzzleOf(challenge, clock),
    progress: showProgress(challenge, progress, clock),
    createdAt: isoTime(challenge.createdAt),
  };
}

export function listChallenges(
  parlor: Parlor,
  memberships: readonly Membership[],
  request: Request,
): Promise<Page<PublicChallenge> | Refusal> {
  return readNewestFirst(request, async (before, count) => {
    const found: [Membership, Challenge][] = [];
    for (const membership of memberships) {
      const { now, timeZone } = clockOf(parlor, membership);
      const at = { status: request.status, now, today: dayIn(timeZone, now) };
      const { group, playerId } = membership;
      const setFor = isOwner(membership) ? undefined : playerId;
      const challenges = await readChallenges(parlor.db, group.id, at, before, count, setFor);
      found.push(
        ...challenges.map((challenge): [Membership, Challenge] => [membership, challenge]),
      );
    }
    const newest = found.sort(([, one], [, other]) => (one.id < other.id ? 1 : -1)).slice(0, count);
    const shown: PublicChallenge[] = [];
    for (const [membership, challenge] of newest)
      shown.push(await showChallenge(parlor, membership, challenge));
    return shown;
  });
}

export async function listChallengesOf(parlor: Parlor, { id }: Player, request: Request) {
  return listChallenges(parlor, await membershipsOf(parlor, id), request);
}
