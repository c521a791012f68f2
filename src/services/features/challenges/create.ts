import {
  type Challenge,
  type ChallengeRequest,
  type Clock,
  MAX_PUZZLES,
  type NumberedPuzzle,
} from "../../../domain/challenges/challenge";
import { requestForCopy } from "../../../domain/challenges/copy";
import { drawInRounds } from "../../../domain/challenges/draw";
import { planChallenge } from "../../../domain/challenges/plan";
import { parsePuzzle } from "../../../domain/challenges/puzzles";
import type { Entry } from "../../../domain/entries/entry";
import { titleOf, wordRulesOf } from "../../../domain/games/registry";
import type { WantedPuzzle } from "../../../domain/match/plan";
import { type Message, message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../domain/refusal";
import { visit, type Work } from "../../../domain/work";
import { LAST_PUZZLE } from "../../../storage/challenges/attempts";
import { findChallenge, insertChallenge } from "../../../storage/challenges/challenges";
import { insertPuzzles, readPuzzles } from "../../../storage/challenges/puzzles";
import { upgradeReason } from "../../../storage/upgrades/snapshots";
import {
  asListOwner,
  inChallenge,
  NO_LONGER_OWNING,
  NO_SUCH_CHALLENGE,
  onlyOwner,
  type Ownership,
  whileOwning,
} from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { newId } from "../../core/ids";
import { pace } from "../../core/pacing";
import { secureRandom } from "../../core/randomness";
import type { Keyed } from "../../core/receipts";
import { write } from "../../core/write";
import { choosing } from "./players";
import { clockOf, type PublicChallenge, showChallenge } from "./show";
import { poolOf } from "./supply";

export const MAX_CHALLENGES = 1000;
const BUILT_IN_BY_DEFAULT = 10;
const SKIPPED_NAMED = 100;

const TOO_MANY = refuse("limit-reached", message("challenge.too-many", { max: MAX_CHALLENGES }));

/** The entries of a list that fit the request's options, but did not become puzzles. */
export interface Skipped<Reason = Message> {
  readonly skipped: readonly { readonly answer: string; readonly reason: Reason }[];
  readonly skippedCount: number;
}

interface Filling extends Skipped {
  readonly puzzles: readonly NumberedPuzzle[];
}

interface Filled extends Filling {
  readonly challenge: Challenge;
}

/** Who sets a challenge, and when. */
interface Setting {
  readonly caller: Player;
  readonly ownership: Ownership;
  readonly clock: Clock;
  readonly ids: Pick<Challenge, "id" | "groupId">;
}

const NONE_SKIPPED = { skipped: [], skippedCount: 0 };

export async function createChallenge(
  parlor: Parlor,
  caller: Player,
  ownership: Ownership,
  { copyOf, ...request }: Partial<ChallengeRequest> & { readonly copyOf?: string },
  keyed: Keyed | null,
): Promise<(PublicChallenge & Skipped) | Refusal> {
  const made = await write(parlor, keyed, async () => {
    const clock = clockOf(parlor, ownership);
    const ids = { id: newId(clock.now), groupId: ownership.group.id };
    const setting = { caller, ownership, clock, ids };
    const filled = await (copyOf === undefined
      ? planNew(parlor, setting, request)
      : planCopy(parlor, setting, copyOf, request));
    if (isRefusal(filled)) return filled;
    const { challenge, puzzles, ...skipped } = filled;
    const { playerIds } = request;
    const chosen = playerIds ? await choosing(parlor, challenge, playerIds, challenge.id) : [];
    if (isRefusal(chosen)) return chosen;
    return {
      statements: [
        ...whileOwning(ownership),
        ...insertChallenge(challenge, MAX_CHALLENGES),
        ...insertPuzzles(challenge.id, puzzles),
        ...chosen,
      ],
      outcome: { id: challenge.id, secrets: skipped },
      refusals: { ...NO_LONGER_OWNING, "challenge-room": TOO_MANY },
    };
  });
  if (isRefusal(made)) return made;
  const stored = await findChallenge(parlor.db, made.id);
  if (!stored) return NO_SUCH_CHALLENGE;
  const { skippedCount } = made.secrets;
  const skipped = made.secrets.skipped.map(({ answer, reason }) => ({
    answer,
    reason: upgradeReason(reason),
  }));
  return { ...(await showChallenge(parlor, ownership, stored.challenge)), skipped, skippedCount };
}

async function planNew(
  parlor: Parlor,
  { caller, ownership, clock, ids }: Setting,
  { name, game, ...given }: Partial<ChallengeRequest>,
): Promise<Filled | Refusal> {
  if (name === undefined || game === undefined) {
    const field = name === undefined ? "name" : "game";
    return refuseField(`/body/${field}`, message("challenge.field-needed", { field }));
  }
  // An owner sees every answer of a challenge, and a list's entries are for its own owner to see.
  const list =
    given.wordListId === undefined ? null : await asListOwner(parlor, caller, given.wordListId);
  if (isRefusal(list)) return list;
  const listLanguage = list?.language ?? null;
  const language = listLanguage === null && ownership.group.language;
  const request = {
    ...given,
    name,
    game,
    options: { ...(language && { language }), ...given.options },
  };
  const planned = planChallenge(request, { ...ids, listLanguage }, clock);
  if (isRefusal(planned)) return planned;

  const listKey = list?.key ?? null;
  const filling = request.puzzles
    ? await pace(parseAll(planned, request.puzzles))
    : await draw(parlor, { ...planned, listKey }, request.count);
  if (isRefusal(filling)) return filling;
  const challenge =
    planned.puzzleCount === null
      ? { ...planned, listKey }
      : { ...planned, puzzleCount: filling.puzzles.length };
  return { ...filling, challenge };
}

/** The copy of a challenge that never ends has the puzzles drawn so far, and then draws its own. */
async function planCopy(
  parlor: Parlor,
  { caller, clock, ids }: Setting,
  originalId: string,
  given: Partial<ChallengeRequest>,
): Promise<Filled | Refusal> {
  const original = onlyOwner(await inChallenge(parlor, caller, originalId));
  if (isRefusal(original)) return original;
  const request = requestForCopy(original.challenge, given);
  if (isRefusal(request)) return request;
  const planned = planChallenge(request, { ...ids, listLanguage: null }, clock);
  if (isRefusal(planned)) return planned;
  const { puzzleCount, listKey } = original.challenge;
  const puzzles = await readPuzzles(parlor.db, originalId, 1, LAST_PUZZLE);
  return { challenge: { ...planned, puzzleCount, listKey }, puzzles, ...NONE_SKIPPED };
}

function* parseAll(challenge: Challenge, set: readonly WantedPuzzle[]): Work<Filling | Refusal> {
  const puzzles: NumberedPuzzle[] = [];
  for (const [index, given] of set.entries()) {
    const puzzle = parsePuzzle(challenge, given, index + 1, `/body/puzzles/${index}`);
    if (isRefusal(puzzle)) return puzzle;
    puzzles.push(puzzle);
    yield;
  }
  return { puzzles, ...NONE_SKIPPED };
}

async function draw(
  parlor: Parlor,
  challenge: Challenge,
  count?: number,
): Promise<Filling | Refusal> {
  const { game, listKey, puzzleCount } = challenge;
  const pool = await poolOf(
    parlor,
    challenge,
    puzzleCount === null ? 1 : (count ?? BUILT_IN_BY_DEFAULT),
  );
  const wanted =
    count ?? (listKey === null ? BUILT_IN_BY_DEFAULT : Math.min(pool.length, MAX_PUZZLES));
  const needed = puzzleCount === null ? 1 : Math.max(1, wanted);
  if (pool.length < needed) {
    const key = listKey === null ? "challenge.too-few-built-in" : "challenge.too-few-in-list";
    const params = { title: titleOf(game), found: pool.length, needed };
    return refuse("no-matching-word", message(key, params));
  }

  const isWholeList = listKey !== null && count === undefined && puzzleCount !== null;
  const entries = isWholeList
    ? pool.slice(0, wanted)
    : await pace(drawInRounds(pool, [], puzzleCount === null ? 0 : wanted, secureRandom));
  const puzzles = entries.map((entry, index) => ({
    ...entry,
    puzzle: index + 1,
    isBuiltIn: listKey === null,
  }));
  if (listKey === null) return { puzzles, ...NONE_SKIPPED };
  const leftOver = isWholeList ? pool.slice(wanted) : [];
  return {
    puzzles,
    ...(await pace(findSkipped(game, await parlor.pools.list(listKey), leftOver))),
  };
}

function* findSkipped(
  game: string,
  list: readonly Entry[],
  leftOver: readonly Entry[],
): Work<Skipped> {
  const rules = wordRulesOf(game);
  const skipped: Skipped["skipped"][number][] = [];
  let skippedCount = 0;
  function skip(answer: string, reason: Message | null | undefined): void {
    if (reason && skippedCount++ < SKIPPED_NAMED) skipped.push({ answer, reason });
  }
  yield* visit(list, ({ answer }) => skip(answer, rules.objection?.(answer)));
  yield* visit(leftOver, ({ answer }) =>
    skip(answer, message("challenge.skipped-over-limit", { max: MAX_PUZZLES })),
  );
  return { skipped, skippedCount };
}
