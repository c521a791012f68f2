import { type Refusal, refuse } from "../refusal";
import { engineNamed } from "../games/registry";
import type { Work } from "../work";
import { type Change, type Match, nextVersion, type QuitReason, type Inputs } from "./match";
import { seatsPlayedBy, stayingSeats, updateSeat } from "./seats";
import { applyStep, contextOf, endGame, handOver } from "./steps";
import { GAME_OVER } from "./turns";

export function* quit(
  match: Match,
  playerId: string | null,
  inputs: Inputs,
): Work<Change | Refusal> {
  if (match.status === "finished") return GAME_OVER;
  const staying = stayingSeats(match);
  const own = seatsPlayedBy(match, playerId).filter((seat) => staying.includes(seat));
  const seat = match.status === "active" && own.includes(match.turn) ? match.turn : own[0];
  if (seat === undefined) return refuse("action-not-allowed", "You have already left this game.");
  return yield* leave(match, seat, "asked", inputs);
}

export function isOverdue(match: Match, now: number): boolean {
  return match.deadline !== null && now >= match.deadline;
}

export function timeOut(match: Match, inputs: Inputs): Work<Change> {
  return leave(match, match.turn, "timeout", inputs);
}

function* leave(before: Match, seat: number, reason: QuitReason, inputs: Inputs): Work<Change> {
  const events = [{ type: "quit", seat, reason }];
  if (before.status === "waiting")
    return nextVersion(endGame({ match: before, events }), inputs.now);

  const engine = engineNamed(before.game);
  const match = updateSeat(before, seat, { result: "lost" });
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
