import type { Entry } from "../../domain/entries/entry";
import type { Change } from "../../domain/match/match";
import { openMatch, type Plan } from "../../domain/match/open";
import { planGame, type Wishes } from "../../domain/match/plan";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { engineNamed } from "../../domain/games/registry";
import {
  findDailyGameId,
  findDailyPuzzle,
  insertDailyGame,
  insertDailyPuzzle,
} from "../../storage/queries/dailies";
import type { Statement } from "../../storage/driver";
import { findPlayer } from "../../storage/queries/players";
import { pace } from "../support/pacing";
import { commitUpdates } from "./commit";
import { drawEntries } from "../words/draw";
import { newId, newInvite } from "../support/ids";
import type { Parlor, Player } from "../parlor";
import { UNKNOWN_TOKEN } from "../players/players";
import { type Attempt, CONFLICT, untilStored } from "../support/retry";
import { getGame, type Outcome, present } from "./read";
import { openingInputs } from "./inputs";
import { getList } from "../words/lists";

export async function startGame(
  parlor: Parlor,
  game: string,
  wishes: Wishes,
  caller: Player | null,
): Promise<Outcome | Refusal> {
  const list = wishes.wordListId === undefined ? null : await getList(parlor, wishes.wordListId);
  const maker = {
    playerId: caller?.id ?? null,
    listLanguage: list && !isRefusal(list) ? list.language : null,
    now: parlor.now(),
  };
  const planned = planGame(engineNamed(game), wishes, maker);
  // Options that conflict come first, since no other list would mend them.
  if (isRefusal(planned)) return planned;
  if (isRefusal(list)) return list;

  const { plan, setEntry } = planned;
  const date = plan.options.daily;
  if (date !== undefined) return untilStored(() => startDaily(parlor, plan, date, caller));
  const entries = setEntry ? [setEntry] : await drawEntries(parlor, plan, list);
  if (isRefusal(entries)) return entries;
  return untilStored(async () => store(parlor, await open(parlor, plan, entries), caller, []));
}

export function open(
  parlor: Parlor,
  plan: Plan,
  entries: readonly Entry[],
  askedBy?: number,
): Promise<Change> {
  const inputs = openingInputs(parlor, plan);
  return pace(
    openMatch({ id: newId(inputs.now), plan, entries, makeInvite: newInvite, askedBy }, inputs),
  );
}

async function startDaily(
  parlor: Parlor,
  plan: Plan,
  date: string,
  caller: Player | null,
): Attempt<Outcome> {
  const daily = { game: plan.game, date };
  const begunId = caller && (await findDailyGameId(parlor.db, caller.id, daily));
  if (begunId) {
    const shown = await getGame(parlor, { game: plan.game, id: begunId, caller });
    return isRefusal(shown) ? shown : { ...shown, isNew: false };
  }

  const stored = await findDailyPuzzle(parlor.db, daily);
  const entries = stored ?? (await drawEntries(parlor, plan, null));
  if (isRefusal(entries)) return entries;
  const change = await open(parlor, plan, entries);
  return store(parlor, change, caller, [
    ...(stored ? [] : [insertDailyPuzzle(daily, entries)]),
    ...(caller ? [insertDailyGame(caller.id, daily, change.match.id)] : []),
  ]);
}

async function store(
  parlor: Parlor,
  change: Change,
  caller: Player | null,
  alongside: readonly Statement[],
): Attempt<Outcome> {
  if (await commitUpdates(parlor, [{ before: null, change }], alongside)) {
    return { ...(await present(parlor, change, caller)), isNew: true };
  }
  const wasDeleted = caller !== null && !(await findPlayer(parlor.db, caller.id));
  return wasDeleted ? UNKNOWN_TOKEN : CONFLICT;
}
