import type { Match } from "../../domain/match/match";
import { isOverdue } from "../../domain/match/quit";
import { seatsPlayedBy } from "../../domain/match/seats";
import { notYourTurn, tooLate } from "../../domain/match/turns";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findMatch } from "../../storage/games/read";
import { insertMoveReceipt } from "../../storage/receipts";
import { refuseNonMember } from "../core/access";
import type { Parlor } from "../core/parlor";
import { withRatings } from "../features/ratings/rate";
import { isId } from "../core/ids";
import { findOutcome, keepOutcome, keyedAction } from "../core/receipts";
import { type Try, CONFLICT, untilStored } from "../core/retry";
import { commit } from "../core/write";
import { batchOf } from "./commit";
import { enforceDeadline } from "./deadlines";
import { type ActionRequest, authorize, decide } from "./decide";
import {
  type GameOutcome,
  namesIn,
  outcomeOf,
  type Played,
  present,
  presentOutcome,
} from "./present";
import { noSuchGame } from "./read";

/** Any POST to an existing game: load, decide, commit, and only then answer. */
export function act(parlor: Parlor, request: ActionRequest): Promise<Played | Refusal> {
  if (!isId(request.id)) return Promise.resolve(noSuchGame(request));
  return parlor.queue(request.id, () => untilStored(() => attempt(parlor, request)));
}

/** What this process remembers may be stale, so only a stored change proves it. All else is read. */
async function attempt(parlor: Parlor, request: ActionRequest): Try<Played> {
  const recent = parlor.recentGames.take(request.id);
  const quick = recent && (await attemptOn(parlor, recent, request, true));
  if (typeof quick === "object" && !isRefusal(quick)) return quick;
  return attemptOn(parlor, await findMatch(parlor.db, request.id), request);
}

async function attemptOn(
  parlor: Parlor,
  match: Match | undefined,
  request: ActionRequest,
  isRemembered = false,
): Try<Played> {
  if (match?.game !== request.game) return noSuchGame(request);
  const { caller, idempotencyKey: key, action, body } = request;
  const outside = match.groupId !== null && (await refuseNonMember(parlor, caller, match.groupId));
  if (outside) return outside;
  const denial = authorize(match, request);
  // A guest who has given up their seat may not have heard so, and asks again.
  if (denial && !(caller && (action === "leave" || action === "quit"))) return denial;

  const by = { gameId: match.id, callerId: caller?.id ?? null };
  const keyed = key === undefined ? null : keyedAction(key, by, action, body);
  // A key that has been used fails the write, so the quick try needn't look for it.
  const earlier = keyed && !isRemembered && (await findOutcome<GameOutcome>(parlor, keyed));
  if (earlier) return isRefusal(earlier) ? earlier : presentOutcome(parlor, earlier, caller);
  if (denial) return denial;

  if (isOverdue(match, parlor.now())) return handleLateness(parlor, match, request);
  const ruling = refuseStale(match, request) ?? (await decide(parlor, match, request));
  if (isRefusal(ruling)) {
    // The rules know no names.
    if (ruling.refused !== "not-your-turn") return ruling;
    return notYourTurn(match, await namesIn(parlor, match, caller));
  }

  if (isRemembered && ruling.updates.length === 0) return CONFLICT;

  const { isNew, guards = [] } = ruling;
  const { conflict, game, scene, latestEvents } = await withRatings(
    parlor,
    ruling.updates,
    async (updates) => {
      const { id } = ruling.reply.match;
      const reply = updates.find(({ change }) => change.match.id === id)?.change ?? ruling.reply;
      // Made before the commit, so that nothing can fail once the move is stored.
      const { game, scene, latestEvents } = await present(parlor, reply, caller);
      const batch = await batchOf(parlor, updates, guards);
      if (keyed) {
        const isMove = updates.length > 0 && match.status !== "finished";
        batch.statements.push(
          isMove
            ? insertMoveReceipt(keyed, keyed.fingerprint, parlor.now())
            : keepOutcome(parlor, keyed, outcomeOf(reply.match, isNew)),
        );
      }
      return { conflict: await commit(parlor, batch), game, scene, latestEvents };
    },
  );
  return conflict ? CONFLICT : { game, scene, latestEvents, isNew };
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
): Try<Played> {
  if ((await enforceDeadline(parlor, match)) === "postponed") return CONFLICT;
  // With local seats the caller plays others too, and what came late isn't meant for those.
  const own = seatsPlayedBy(match, caller?.id ?? null);
  const isForLateSeat = own.includes(match.turn) && action !== "join" && action !== "rematch";
  const isShared = own.length > 1 || match.seats[match.turn]?.role === "local";
  if (!isShared || !isForLateSeat) return CONFLICT;
  const isOver = (await findMatch(parlor.db, match.id))?.status !== "active";
  return isOver ? CONFLICT : tooLate(match, await namesIn(parlor, match, caller));
}
