import { message } from "../message";
import { type Refusal, refuse } from "../refusal";
import { engineNamed } from "../games/registry";
import { itemAt } from "../random";
import type { Work } from "../work";
import {
  type Change,
  type Draft,
  hostOf,
  type Inputs,
  type Match,
  nextVersion,
  type QuitReason,
} from "./match";
import { ownsGame, seatOf, seatsPlayedBy, stayingSeats, updateSeat } from "./seats";
import { applyStep, callOff, contextOf, handOver } from "./steps";
import { GAME_OVER } from "./turns";
import { callOffBy, canRefill, leave } from "./waiting";

const TIMEOUTS_THAT_QUIT = 3;

export function* quit(
  match: Match,
  playerId: string | null,
  inputs: Inputs,
): Work<Change | Refusal> {
  if (match.status === "finished") return GAME_OVER;
  const staying = stayingSeats(match);
  const own = seatsPlayedBy(match, playerId).filter((seat) => staying.includes(seat));
  if (match.status === "active" && own.includes(match.turn)) {
    return yield* giveUp(match, match.turn, "asked", inputs);
  }
  const ownSeat = seatOf(match, playerId);
  if (ownSeat < 0 && playerId !== null && playerId === hostOf(match)) {
    return endIfDecided({ match, events: [] }, inputs) ?? callOff({ match, events: [] }, inputs);
  }
  const seat = own.includes(ownSeat) ? ownSeat : own[0];
  if (seat === undefined) return refuse("action-not-allowed", message("game.already-left"));
  if (match.status === "active") return yield* giveUp(match, seat, "asked", inputs);

  // A hosted game, or a game among strangers, goes on without a guest whose seat can be filled.
  const isSpared =
    match.policy.seatedBy !== "maker" && !ownsGame(match, playerId) && canRefill(match);
  return isSpared ? leave(match, playerId, undefined, inputs) : callOffBy(match, seat, inputs);
}

export function isOverdue(match: Match, now: number): boolean {
  return match.deadline !== null && now >= match.deadline;
}

export function* timeOut(before: Match, inputs: Inputs): Work<Change> {
  if (before.status === "waiting") return callOff({ match: before, events: [] }, inputs);
  const { turn: seat, policy } = before;
  const engine = engineNamed(before.game);
  const ended = endIfDecided({ match: before, events: [{ type: "timed-out", seat }] }, inputs);
  if (ended) return ended;
  if (before.yetToMove?.includes(seat)) {
    const match = updateSeat(before, seat, { left: "timeout" });
    const draft = { match, events: [{ type: "quit", seat, reason: "timeout" }] };
    if (stayingSeats(match).length >= 2) return yield* playOnWithout(draft, seat, inputs);
    // Someone who has won a round has earned a result, so that is an ordinary timeout.
    if (!engine.hasRoundBeenWon?.(match.state)) return callOff(draft, inputs);
  }
  const timeouts = (itemAt(before.seats, seat).timeouts ?? 0) + 1;
  if (policy.onTimeout === "quit" || timeouts === TIMEOUTS_THAT_QUIT || !engine.skip) {
    return yield* giveUp(before, seat, "timeout", inputs);
  }
  const match = updateSeat(before, seat, { timeouts });
  const events = [{ type: "timed-out", seat }];
  const passed = engine.skip(match.state, seat, contextOf(match, inputs));
  return yield* handOver(applyStep({ match, events }, passed), inputs);
}

/** Once the results are fixed, as in a bonus round, whatever interrupts play only ends it. */
export function endIfDecided(draft: Draft, inputs: Inputs): Change | null {
  const { match } = draft;
  const engine = engineNamed(match.game);
  const ending =
    engine.isDecided?.(match.state) && engine.abandon?.(match.state, contextOf(match, inputs));
  return ending ? nextVersion(applyStep(draft, ending), inputs.now) : null;
}

export function* giveUp(
  before: Match,
  seat: number,
  reason: QuitReason,
  inputs: Inputs,
): Work<Change> {
  const ended = endIfDecided({ match: before, events: [] }, inputs);
  if (ended) return ended;
  const events = [{ type: "quit", seat, reason }];
  const match = updateSeat(before, seat, { result: "lost", left: reason });
  return yield* playOnWithout({ match, events }, seat, inputs);
}

/** Ends the game instead, if too few are left. */
function* playOnWithout({ match, events }: Draft, seat: number, inputs: Inputs): Work<Change> {
  const engine = engineNamed(match.game);
  const context = contextOf(match, inputs);
  const { staying } = context;
  const hasPeople = staying.some((other) => match.seats[other]?.role !== "computer");

  if (staying.length < 2 || !hasPeople || !engine.skip) {
    const { state } = match;
    const ending = engine.abandon?.(state, context) ?? { state, events: [], leaders: staying };
    return yield* handOver(applyStep({ match, events }, ending), inputs);
  }
  // Someone else is on turn, and their clock runs on.
  if (seat !== match.turn) return nextVersion({ match, events }, inputs.now);
  return yield* handOver(
    applyStep({ match, events }, engine.skip(match.state, seat, context)),
    inputs,
  );
}
