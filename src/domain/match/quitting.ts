import { type Refusal, refuse } from "../refusal";
import { engineNamed } from "../registry";
import type { Work } from "../work";
import { type Change, type Match, nextVersion, type QuitReason, type Surroundings } from "./match";
import { seatsPlayedBy, stayingSeats, updateSeat } from "./seats";
import { applyStep, contextOf, endGame, handOver } from "./steps";
import { GAME_OVER } from "./turns";

export function* quit(
  match: Match,
  playerId: string | null,
  around: Surroundings,
): Work<Change | Refusal> {
  if (match.status === "finished") return GAME_OVER;
  const staying = stayingSeats(match);
  const own = seatsPlayedBy(match, playerId).filter((seat) => staying.includes(seat));
  const seat = match.status === "active" && own.includes(match.turn) ? match.turn : own[0];
  if (seat === undefined) return refuse("action-not-allowed", "You have already left this game.");
  return yield* leave(match, seat, "asked", around);
}

export function isOverdue(match: Match, now: number): boolean {
  return match.deadline !== null && now >= match.deadline;
}

export function timeOut(match: Match, around: Surroundings): Work<Change> {
  return leave(match, match.turn, "timeout", around);
}

function* leave(
  before: Match,
  seat: number,
  reason: QuitReason,
  around: Surroundings,
): Work<Change> {
  const events = [{ type: "quit", seat, reason }];
  if (before.status === "waiting")
    return nextVersion(endGame({ match: before, events }), around.now);

  const engine = engineNamed(before.game);
  const match = updateSeat(before, seat, { result: "lost" });
  const context = contextOf(match, around);
  const { staying } = context;
  const hasPeople = staying.some((other) => match.seats[other]?.role !== "computer");

  if (staying.length < 2 || !hasPeople || !engine.skip) {
    const { state } = match;
    const ending = engine.abandon?.(state, context) ?? { state, events: [], leaders: staying };
    return yield* handOver(applyStep({ match, events }, ending), around);
  }
  // Someone else is on turn, and their clock runs on.
  if (seat !== match.turn) return nextVersion({ match, events }, around.now);
  return yield* handOver(
    applyStep({ match, events }, engine.skip(match.state, seat, context)),
    around,
  );
}
