import type { Entry } from "../../domain/entries/entry";
import type { Used } from "../../domain/entries/used";
import { engineNamed } from "../../domain/games/registry";
import type { Match, Policy } from "../../domain/match/match";
import type { Plan } from "../../domain/match/open";
import type { WantedPuzzle } from "../../domain/match/plan";
import { isRatedOccasion } from "../../domain/match/policy";
import type { Names } from "../../domain/match/scene";
import { isOpen, peopleIn, seatOf } from "../../domain/match/seats";
import {
  allowsRematch,
  planRematch,
  usedAfter,
  wasRemoved,
  withPuzzles,
} from "../../domain/match/series";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { readEvents } from "../../storage/games/read";
import { findMember } from "../../storage/groups/members";
import { listIdOf } from "../../storage/lists/revisions";
import { findPlayer } from "../../storage/players/players";
import { findList } from "../../storage/lists/word-lists";
import { refuseGuest } from "../core/access";
import type { Parlor } from "../core/parlor";
import { drawEntries } from "./words/draw";

export interface NextGame {
  readonly plan: Plan;
  readonly entries: readonly Entry[];
}

/** The game that would follow this one. `names` holds its players who have not been deleted. */
export async function planNextGame(
  parlor: Parlor,
  match: Match,
  names: Names,
  puzzles?: readonly WantedPuzzle[],
): Promise<NextGame | Refusal> {
  const hasWords = engineNamed(match.game).words !== undefined;
  const used = hasWords ? usedAfter(match, await readEvents(parlor.db, match, 0)) : [];
  return planAvoiding(parlor, match, names, used, puzzles);
}

async function planAvoiding(
  parlor: Parlor,
  match: Match,
  names: Names,
  used: Used,
  puzzles?: readonly WantedPuzzle[],
): Promise<NextGame | Refusal> {
  const refusal = await refuseRematch(parlor, match, names);
  if (refusal) return refusal;
  const policy = await nextPolicy(parlor, match);
  if (puzzles) return withPuzzles({ ...planRematch(match), policy, used }, puzzles);

  const list =
    match.wordListId === null ? null : await findList(parlor.db, listIdOf(match.wordListId));
  if (list === undefined) {
    return refuse("no-matching-word", message("rematch.list-deleted"));
  }
  let plan = { ...planRematch(match), policy, used, wordListId: list?.key ?? null };
  if (list?.language) plan = { ...plan, options: { ...plan.options, language: list.language } };
  let entries = await drawEntries(parlor, plan, list);
  if (isRefusal(entries) && match.preset && plan.options.category !== undefined) {
    // Beside a set answer a category is only a label, which the server's words need not have.
    const { category, ...options } = plan.options;
    plan = { ...plan, options };
    entries = await drawEntries(parlor, plan, list);
  }
  return isRefusal(entries) ? entries : { plan, entries };
}

/**
 * A series stays rated only while a new game like it would be rated. Otherwise players could trade
 * wins for ever.
 */
async function nextPolicy({ db }: Parlor, { policy, groupId, ownerId }: Match): Promise<Policy> {
  if (!policy.rated || groupId === null || ownerId === null) return policy;
  const ownsGroup = (await findMember(db, groupId, ownerId))?.role === "owner";
  return { ...policy, rated: isRatedOccasion({ ...policy, isInGroup: true, ownsGroup }) };
}

/** A rematch with others is a game for them to join, so a guest may only accept one. */
export async function refuseAsker(parlor: Parlor, match: Match, callerId: string | null) {
  const hasOthers = match.seats.some(isOpen) || peopleIn(match).some((id) => id !== callerId);
  return hasOthers ? refuseGuest(parlor, callerId, "askForRematch") : null;
}

export function refuseRemoved(match: Match, callerId: string | null): Refusal | null {
  const seat = match.seats[seatOf(match, callerId)];
  return seat && wasRemoved(seat, match) ? refuse("forbidden", message("rematch.removed")) : null;
}

/** Whether `rematch` would work on a finished game. */
export async function canRematch(
  parlor: Parlor,
  match: Match,
  names: Names,
  callerId: string | null,
): Promise<boolean> {
  if (refuseRemoved(match, callerId)) return false;
  if (match.rematchId !== null) return true;
  if (await refuseAsker(parlor, match, callerId)) return false;
  // A game that drew from the server's words can draw from them again.
  if (!match.preset && match.wordListId === null)
    return !(await refuseRematch(parlor, match, names));
  return !isRefusal(await planAvoiding(parlor, match, names, []));
}

async function refuseRematch({ db }: Parlor, match: Match, names: Names): Promise<Refusal | null> {
  const { groupId } = match;
  if (!allowsRematch(match)) return refuse("action-not-allowed", message("rematch.not-allowed"));
  for (const playerId of peopleIn(planRematch(match))) {
    // A host may have no seat, and then no name here.
    const exists =
      names.has(playerId) || (playerId === match.ownerId && (await findPlayer(db, playerId)));
    if (!exists || (groupId !== null && !(await findMember(db, groupId, playerId)))) {
      return refuse("action-not-allowed", message("rematch.player-left"));
    }
  }
  return null;
}
