import type { Match } from "../../domain/match/match";
import { isOverdue } from "../../domain/match/quit";
import { seatsPlayedBy } from "../../domain/match/seats";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findMatch } from "../../storage/queries/games";
import { refuseNonMember } from "../access";
import type { Parlor } from "../parlor";
import { isId } from "../support/ids";
import { findOutcome, keepOutcome, keyedAction } from "../support/receipts";
import { type Attempt, CONFLICT, untilStored } from "../support/retry";
import { commit } from "../support/write";
import { batchOf } from "./commit";
import { enforceDeadline } from "./deadlines";
import { type ActionRequest, authorize, decide } from "./decide";
import { type GameOutcome, outcomeOf, type Played, present, presentOutcome } from "./present";
import { noSuchGame } from "./read";

/** Any POST to an existing game: load, decide, commit, and only then answer. */
export function act(parlor: Parlor, request: ActionRequest): Promise<Played | Refusal> {
  if (!isId(request.id)) return Promise.resolve(noSuchGame(request));
  return parlor.queue(request.id, () => untilStored(() => attempt(parlor, request)));
}

/** What this process remembers may be stale, so only a stored change proves it. All else is read. */
async function attempt(parlor: Parlor, request: ActionRequest): Attempt<Played> {
  const recent = parlor.recentGames.take(request.id);
  const quick = recent && (await attemptOn(parlor, recent, request));
  if (typeof quick === "object" && !isRefusal(quick) && quick.isStored) return quick;
  return attemptOn(parlor, await findMatch(parlor.db, request.id), request);
}

async function attemptOn(
  parlor: Parlor,
  match: Match | undefined,
  request: ActionRequest,
): Attempt<Played & { isStored?: boolean }> {
  if (match?.game !== request.game) return noSuchGame(request);
  const denial =
    (match.groupId === null
      ? null
      : await refuseNonMember(parlor, request.caller, match.groupId)) ?? authorize(match, request);
  if (denial) return denial;

  const { caller, idempotencyKey: key, action, body } = request;
  const by = { gameId: match.id, callerId: caller?.id ?? null };
  const keyed = key === undefined ? null : keyedAction(key, by, action, body);
  const earlier = keyed && (await findOutcome<GameOutcome>(parlor, keyed));
  if (earlier) return isRefusal(earlier) ? earlier : presentOutcome(parlor, earlier, caller);

  if (isOverdue(match, parlor.now())) return handleLateness(parlor, match, request);
  const ruling = refuseStale(match, request) ?? (await decide(parlor, match, request));
  if (isRefusal(ruling)) return ruling;

  const { updates, reply, isNew } = ruling;
  const receipts = keyed ? [keepOutcome(parlor, keyed, outcomeOf(reply.match, isNew))] : [];
  // Made before the commit, so that nothing can fail once the move is stored.
  const { game, scene } = await present(parlor, reply, caller);
  if (await commit(parlor, await batchOf(parlor, updates, receipts))) return CONFLICT;
  return { game, scene, isNew, isStored: updates.length > 0 };
}

function refuseStale(match: Match, { action, expectedVersions }: ActionRequest): Refusal | null {
  if (!expectedVersions || expectedVersions.includes(match.version)) return null;
  // The first to ask for a rematch raises the version, which must not shut the others out.
  if (action === "rematch" && match.rematchId !== null) return null;
  return refuse("stale-version", `The game is at version ${match.version} now. Read it again.`);
}

/** The deadline is enforced first, and the request is then decided on the game that this leaves. */
async function handleLateness(
  parlor: Parlor,
  match: Match,
  { caller, action }: ActionRequest,
): Attempt<Played> {
  if ((await enforceDeadline(parlor, match)) === "postponed") return CONFLICT;
  // With local seats the caller plays others too, and what came late isn't meant for those.
  const own = seatsPlayedBy(match, caller?.id ?? null);
  const isForLateSeat = own.includes(match.turn) && action !== "join" && action !== "rematch";
  if (own.length === 1 || !isForLateSeat) return CONFLICT;
  const isOver = (await findMatch(parlor.db, match.id))?.status !== "active";
  return isOver ? CONFLICT : refuse("not-your-turn", `Seat ${match.turn} ran out of time.`);
}
