import type { Entry } from "../../domain/entries/entry";
import { engineNamed } from "../../domain/games/registry";
import type { Change } from "../../domain/match/match";
import { openMatch, type Plan } from "../../domain/match/open";
import { planGame, type Wishes } from "../../domain/match/plan";
import { isWithOthers, seatedBy } from "../../domain/match/seating";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Statement } from "../../storage/driver";
import { findDailyGameId, insertDailyGame } from "../../storage/games/dailies";
import { findLatestChange } from "../../storage/games/read";
import {
  groupOfNewGame,
  isOwner,
  maySeat,
  type Membership,
  NOT_YOURS_TO_SEAT,
  NO_SUCH_GROUP,
  NOT_A_MEMBER,
  UNKNOWN_TOKEN,
} from "../core/access";
import type { Parlor, Player } from "../core/parlor";
import { inLine, joinOpenTable } from "../features/seating/anyone";
import { newId } from "../core/ids";
import type { Keyed } from "../core/receipts";
import { type Batch, write } from "../core/write";
import { getDailyPuzzle } from "./words/daily";
import { drawEntries } from "./words/draw";
import { getList } from "../features/lists/lists";
import { batchOf } from "./commit";
import { openingInputs } from "./inputs";
import { outcomeOf, type Played, present, presentOutcome } from "./present";

/** The game that a request is to be answered with, and what must be stored first. */
export interface Start {
  readonly change: Change;
  readonly isNew: boolean;
  readonly batch: Batch;
}

const REFUSALS = {
  player: UNKNOWN_TOKEN,
  group: NO_SUCH_GROUP,
  membership: NOT_A_MEMBER,
  ownership: NOT_YOURS_TO_SEAT,
};

export async function startGame(
  parlor: Parlor,
  game: string,
  { groupId: chosen, ...wishes }: Wishes & { readonly groupId?: string },
  caller: Player | null,
  keyed: Keyed | null = null,
): Promise<Played | Refusal> {
  const withOthers = isWithOthers(wishes, caller?.id ?? null);
  const membership = await groupOfNewGame(parlor, caller, chosen, withOthers);
  if (isRefusal(membership)) return membership;
  const groupId = membership?.group.id ?? null;
  const store = () =>
    storeStart(parlor, caller, keyed, () => planStart(parlor, game, wishes, caller, membership));
  return seatedBy(wishes) === "anyone" ? inLine(parlor, game, groupId, store) : store();
}

export async function storeStart(
  parlor: Parlor,
  caller: Player | null,
  keyed: Keyed | null,
  plan: () => Promise<Start | Refusal>,
): Promise<Played | Refusal> {
  let planned: { change: Change; outcome: object } | undefined;
  const outcome = await write(parlor, keyed, async () => {
    const start = await plan();
    if (isRefusal(start)) return start;
    const outcome = outcomeOf(start.change.match, start.isNew);
    planned = { change: start.change, outcome };
    return { ...start.batch, outcome, refusals: REFUSALS };
  });
  if (isRefusal(outcome)) return outcome;
  if (outcome !== planned?.outcome) return presentOutcome(parlor, outcome, caller);
  const { game, scene, latestEvents } = await present(parlor, planned.change, caller);
  return { game, scene, latestEvents, isNew: outcome.isNew };
}

export async function newGame(
  parlor: Parlor,
  change: Change,
  alongside: readonly Statement[] = [],
): Promise<Start> {
  return {
    change,
    isNew: true,
    batch: await batchOf(parlor, [{ before: null, change }], alongside),
  };
}

/** A game that the caller has begun already, if it is still there. */
export async function begunGame({ db }: Parlor, id: string): Promise<Start | undefined> {
  const change = await findLatestChange(db, id);
  return change && { change, isNew: false, batch: { statements: [] } };
}

export async function open(
  parlor: Parlor,
  plan: Plan,
  entries: readonly Entry[],
  askedBy?: string,
): Promise<Change> {
  const inputs = await openingInputs(parlor, plan);
  const opening = openMatch({ id: newId(inputs.now), plan, entries, askedBy }, inputs);
  return parlor.pools.search(inputs.lexicon.list, opening);
}

async function planStart(
  parlor: Parlor,
  game: string,
  wishes: Wishes,
  caller: Player | null,
  membership: Membership | null,
): Promise<Start | Refusal> {
  const list = wishes.wordListId === undefined ? null : await getList(parlor, wishes.wordListId);
  const maker = {
    playerId: caller?.id ?? null,
    groupId: membership?.group.id ?? null,
    ownsGroup: membership !== null && isOwner(membership),
    listLanguage: list && !isRefusal(list) ? list.language : null,
    now: parlor.now(),
  };
  const planned = planGame(engineNamed(game), wishes, maker);
  // Options that conflict come first, since no other list would mend them.
  if (isRefusal(planned)) return planned;
  if (isRefusal(list)) return list;

  const { setEntries } = planned;
  const plan = { ...planned.plan, wordListId: list?.key ?? null };
  if (plan.options.daily !== undefined) return planDaily(parlor, plan, plan.options.daily);
  const joined = await joinOpenTable(parlor, plan);
  if (joined) return joined;

  const guards = await maySeat(parlor, caller, plan);
  if (isRefusal(guards)) return guards;
  const entries = setEntries.length > 0 ? setEntries : await drawEntries(parlor, plan, list);
  if (isRefusal(entries)) return entries;
  return newGame(parlor, await open(parlor, plan, entries), guards);
}

async function planDaily(parlor: Parlor, plan: Plan, date: string): Promise<Start | Refusal> {
  const { game, ownerId } = plan;
  const daily = { game, date };
  const begunId = ownerId && (await findDailyGameId(parlor.db, ownerId, daily));
  const begun = begunId && (await begunGame(parlor, begunId));
  if (begun) return begun;

  const entries = await getDailyPuzzle(parlor, plan, date);
  if (isRefusal(entries)) return entries;
  const change = await open(parlor, plan, entries);
  return newGame(parlor, change, ownerId ? [insertDailyGame(ownerId, daily, change.match.id)] : []);
}
