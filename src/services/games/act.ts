import type { Match } from "../../domain/match/match";
import { isOverdue } from "../../domain/match/quit";
import { seatsPlayedBy } from "../../domain/match/seats";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findMatch } from "../../storage/queries/games";
import { findPlayer } from "../../storage/queries/players";
import {
  findReceipt,
  insertReceipt,
  type Receipt,
  type ReceiptKey,
} from "../../storage/queries/receipts";
import { commitUpdates } from "./commit";
import { enforceDeadline } from "./deadlines";
import { type ActionRequest, authorize, decide } from "./decide";
import { digest, isId } from "../support/ids";
import type { Parlor } from "../parlor";
import { UNKNOWN_TOKEN } from "../players/players";
import { type Attempt, CONFLICT, untilStored } from "../support/retry";
import { noSuchGame, type Outcome, present, presentEarlier } from "./read";

/** Any POST to an existing game: load, decide, commit, and only then answer. */
export function act(parlor: Parlor, request: ActionRequest): Promise<Outcome | Refusal> {
  if (!isId(request.id)) return Promise.resolve(noSuchGame(request));
  return parlor.queue(request.id, () => untilStored(() => attempt(parlor, request)));
}

/** What this process remembers may be stale, so only a stored change proves it. All else is read. */
async function attempt(parlor: Parlor, request: ActionRequest): Attempt<Outcome> {
  const { id, caller } = request;
  const recent = parlor.recentGames.take(id);
  const quick = recent && (await attemptOn(parlor, recent, request));
  if (typeof quick === "object" && !isRefusal(quick) && quick.isStored) return quick;

  if (caller?.isPresumed && !(await findPlayer(parlor.db, caller.id))) return UNKNOWN_TOKEN;
  return attemptOn(parlor, await findMatch(parlor.db, id), request);
}

async function attemptOn(
  parlor: Parlor,
  match: Match | undefined,
  request: ActionRequest,
): Attempt<Outcome & { isStored?: boolean }> {
  if (match?.game !== request.game) return noSuchGame(request);
  const denial = authorize(match, request);
  if (denial) return denial;

  const key = receiptKeyOf(request);
  const receipt = key && (await findReceipt(parlor.db, key));
  if (receipt) return replay(parlor, receipt, request);

  if (isOverdue(match, parlor.now())) return handleLateness(parlor, match, request);
  const ruling = refuseStale(match, request) ?? (await decide(parlor, match, request));
  if (isRefusal(ruling)) return ruling;

  const { updates, reply, isNew } = ruling;
  const first = key && { fingerprint: fingerprintOf(request), match: reply.match, madeGame: isNew };
  const receipts = key && first ? [insertReceipt(key, first, parlor.now())] : [];
  // Made before the commit, so that nothing can fail once the move is stored.
  const { game, scene } = await present(parlor, reply, request.caller);
  if (!(await commitUpdates(parlor, updates, receipts))) return CONFLICT;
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
): Attempt<Outcome> {
  await enforceDeadline(parlor, match);
  // With local seats the caller plays others too, and what came late isn't meant for those.
  const own = seatsPlayedBy(match, caller?.id ?? null);
  const isForLateSeat = own.includes(match.turn) && action !== "join" && action !== "rematch";
  if (own.length === 1 || !isForLateSeat) return CONFLICT;
  const isOver = (await findMatch(parlor.db, match.id))?.status !== "active";
  return isOver ? CONFLICT : refuse("not-your-turn", `Seat ${match.turn} ran out of time.`);
}

function receiptKeyOf({ id, caller, idempotencyKey: key }: ActionRequest): ReceiptKey | undefined {
  return key === undefined ? undefined : { gameId: id, callerId: caller?.id ?? null, key };
}

function fingerprintOf({ action, body }: ActionRequest): string {
  const fields = Object.entries(body).sort(([one], [other]) => (one < other ? -1 : 1));
  return digest(JSON.stringify([action, fields]));
}

async function replay(
  parlor: Parlor,
  receipt: Receipt,
  request: ActionRequest,
): Promise<Outcome | Refusal> {
  if (receipt.fingerprint !== fingerprintOf(request)) {
    return refuse(
      "idempotency-key-reused",
      "This Idempotency-Key was used for another request. Send a new one.",
    );
  }
  const shown = await presentEarlier(parlor, receipt.match, request.caller);
  return { ...shown, isNew: receipt.madeGame };
}
