import { isHost } from "../../domain/match/hosting";
import type { Match } from "../../domain/match/match";
import { isOverdue } from "../../domain/match/quit";
import { seatsPlayedBy } from "../../domain/match/seats";
import { notYourTurn, tooLate } from "../../domain/match/turns";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findMatch } from "../../storage/games/read";
import { refuseNonMember } from "../core/access";
import { isId } from "../core/ids";
import type { Decision, Parlor } from "../core/parlor";
import { keyedAction } from "../core/receipts";
import { enforceDeadline } from "./deadlines";
import { type ActionRequest, authorize, decide } from "./decide";
import { namesIn } from "./present";
import { noSuchGame } from "./read";
import { type Played, storeDecision } from "./store";

const NOT_FOR_A_TURN = ["join", "rematch", "leave", "cancel"];

/** Any POST to an existing game: load it, decide, store, and only then answer. */
export function act(parlor: Parlor, request: ActionRequest): Promise<Played | Refusal> {
  const { game, id, caller, idempotencyKey: key } = request;
  if (!isId(id)) return Promise.resolve(noSuchGame(request));
  return parlor.queue(id, () => {
    const by = { gameId: id, callerId: caller?.id ?? null };
    const isRemembered = parlor.recentGames.peek(id) !== undefined;
    const keyed = key === undefined ? null : keyedAction(key, by, request, isRemembered);
    return storeDecision(parlor, { game, caller, keyed }, () => loadAndDecide(parlor, request));
  });
}

/**
 * A game that this process remembers may be stale. Storing a change would find that out, but a
 * refusal would not. So anything but a change is decided again on the database's copy.
 */
async function loadAndDecide(parlor: Parlor, request: ActionRequest): Promise<Decision | Refusal> {
  const remembered = parlor.recentGames.take(request.id);
  const decision = remembered && (await checkAndDecide(parlor, remembered, request));
  if (decision && !isRefusal(decision) && decision.updates.length > 0) return decision;
  return checkAndDecide(parlor, await findMatch(parlor.db, request.id), request);
}

async function checkAndDecide(
  parlor: Parlor,
  match: Match | undefined,
  request: ActionRequest,
): Promise<Decision | Refusal> {
  if (match?.game !== request.game) return noSuchGame(request);
  const { caller } = request;
  const outside = match.groupId !== null && (await refuseNonMember(parlor, caller, match.groupId));
  const refusal = outside || authorize(match, request);
  if (refusal) return refusal;
  if (isOverdue(match, parlor.now())) return decideLate(parlor, match, request);

  const decision = refuseStale(match, request) ?? (await decide(parlor, match, request));
  // The rules know no names, so their refusal can't say whose turn it is.
  const needsName = isRefusal(decision) && decision.refused === "not-your-turn";
  return needsName ? notYourTurn(match, await namesIn(parlor, match, caller)) : decision;
}

function refuseStale(match: Match, { action, expectedVersions }: ActionRequest): Refusal | null {
  if (!expectedVersions || expectedVersions.includes(match.version)) return null;
  // The first request for a rematch raises the version. The other players' requests must still
  // work.
  if (action === "rematch" && match.rematchId !== null) return null;
  return refuse("stale-version", message("game.stale-version", { version: match.version }));
}

/** The deadline is enforced first, and the request is then decided on the game that this leaves. */
async function decideLate(
  parlor: Parlor,
  overdue: Match,
  request: ActionRequest,
): Promise<Decision | Refusal> {
  const hasTimedOut = await enforceDeadline(parlor, overdue);
  const match = await findMatch(parlor.db, overdue.id);
  if (hasTimedOut && match?.status === "active" && wouldPlayAnotherSeat(overdue, request)) {
    return tooLate(overdue, await namesIn(parlor, overdue, request.caller));
  }
  return checkAndDecide(parlor, match, request);
}

/** A skip, or a local seat's move, that came too late for one seat isn't meant for the next. */
function wouldPlayAnotherSeat(overdue: Match, { caller, action }: ActionRequest): boolean {
  if (action === "skip") return isHost(overdue, caller?.id ?? null);
  const own = seatsPlayedBy(overdue, caller?.id ?? null);
  const isForLateSeat = own.includes(overdue.turn) && !NOT_FOR_A_TURN.includes(action);
  return isForLateSeat && (own.length > 1 || overdue.seats[overdue.turn]?.role === "local");
}
