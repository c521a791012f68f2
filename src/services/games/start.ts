import type { Entry } from "../../domain/entries/entry";
import { engineNamed } from "../../domain/games/registry";
import type { Change } from "../../domain/match/match";
import { openMatch, type Plan } from "../../domain/match/open";
import { planGame, type StartRequest } from "../../domain/match/plan";
import { isWithOthers } from "../../domain/match/seating";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { findDailyGameId, insertDailyGame } from "../../storage/games/dailies";
import { findLatestChange } from "../../storage/games/read";
import {
  getList,
  groupOfNewGame,
  isOwner,
  maySeat,
  type Membership,
  NO_SUCH_GROUP,
  NOT_A_MEMBER,
  NOT_YOURS_TO_SEAT,
  refuseGuest,
  UNKNOWN_TOKEN,
} from "../core/access";
import type { Decision, Parlor, Player } from "../core/parlor";
import { newId } from "../core/ids";
import type { WaitTurn } from "../core/queue";
import type { Keyed } from "../core/receipts";
import { creating, onlyShowing, type Played, storeDecision } from "./store";
import { dailyOf, getDailyPuzzle } from "./words/daily";
import { drawEntries } from "./words/draw";
import { rankedLanguages } from "./words/sources";
import { openingInputs } from "./inputs";

const REFUSALS = {
  player: UNKNOWN_TOKEN,
  group: NO_SUCH_GROUP,
  membership: NOT_A_MEMBER,
  ownership: NOT_YOURS_TO_SEAT,
};

export async function startGame(
  parlor: Parlor,
  game: string,
  { groupId: chosen, ...request }: StartRequest & { readonly groupId?: string },
  caller: Player | null,
  keyed: Keyed | null = null,
): Promise<Played | Refusal> {
  const withOthers = isWithOthers(request, caller?.id ?? null);
  const membership = await groupOfNewGame(parlor, caller, chosen, withOthers);
  if (isRefusal(membership)) return membership;
  return storeStart(parlor, { game, caller, keyed }, (waitTurn) =>
    decideStart(parlor, { game, request, caller, membership }, waitTurn),
  );
}

/** `storeDecision`, with a refusal for each guard that can stop a new game from being stored. */
export const storeStart: typeof storeDecision = (parlor, requester, decide) =>
  storeDecision(parlor, requester, async (waitTurn) => {
    const decision = await decide(waitTurn);
    return isRefusal(decision) ? decision : { ...decision, refusals: REFUSALS };
  });

/** A game that the caller has begun already, if it is still there. */
export async function begunGame({ db }: Parlor, id: string): Promise<Decision | undefined> {
  const change = await findLatestChange(db, id);
  return change && onlyShowing(change);
}

export async function setUpGame(
  parlor: Parlor,
  plan: Plan,
  entries: readonly Entry[],
  askedBy?: string,
): Promise<Change> {
  const inputs = await openingInputs(parlor, plan);
  const opening = openMatch({ id: newId(inputs.now), plan, entries, askedBy }, inputs);
  return parlor.pools.search(inputs.lexicon.list, opening);
}

interface Start {
  readonly game: string;
  readonly request: StartRequest;
  readonly caller: Player | null;
  readonly membership: Membership | null;
}

async function decideStart(
  parlor: Parlor,
  { game, request, caller, membership }: Start,
  waitTurn: WaitTurn,
): Promise<Decision | Refusal> {
  const list = request.wordListId === undefined ? null : await getList(parlor, request.wordListId);
  const maker = {
    playerId: caller?.id ?? null,
    groupId: membership?.group.id ?? null,
    ownsGroup: membership !== null && isOwner(membership),
    listLanguage: list && !isRefusal(list) ? list.language : null,
    rankedLanguages: rankedLanguages(parlor),
    now: parlor.now(),
  };
  const planned = planGame(engineNamed(game), request, maker);
  // Conflicting options are refused first, since choosing another list would not fix them.
  if (isRefusal(planned)) return planned;
  if (isRefusal(list)) return list;
  if (isWithOthers(request, maker.playerId)) {
    const refusal = await refuseGuest(parlor, maker.playerId, "makeGameForOthers");
    if (refusal) return refusal;
  }

  const { setEntries } = planned;
  const plan = { ...planned.plan, wordListId: list?.key ?? null };
  if (plan.options.daily !== undefined) return decideDaily(parlor, plan, plan.options.daily);
  for (const { findWaitingGame } of parlor.features) {
    const waiting =
      caller && findWaitingGame && (await findWaitingGame(parlor, plan, caller, waitTurn));
    if (waiting) return waiting;
  }

  const guards = await maySeat(parlor, caller, plan);
  if (isRefusal(guards)) return guards;
  const entries = setEntries.length > 0 ? setEntries : await drawEntries(parlor, plan, list);
  if (isRefusal(entries)) return entries;
  return creating(await setUpGame(parlor, plan, entries), guards);
}

async function decideDaily(parlor: Parlor, plan: Plan, date: string): Promise<Decision | Refusal> {
  const { ownerId } = plan;
  const daily = dailyOf(plan, date);
  if (isRefusal(daily)) return daily;
  const begunId = ownerId && (await findDailyGameId(parlor.db, ownerId, daily));
  const begun = begunId && (await begunGame(parlor, begunId));
  if (begun) return begun;

  const entries = await getDailyPuzzle(parlor, plan, daily);
  if (isRefusal(entries)) return entries;
  const change = await setUpGame(parlor, plan, entries);
  return creating(change, ownerId ? [insertDailyGame(ownerId, daily, change.match.id)] : []);
}
