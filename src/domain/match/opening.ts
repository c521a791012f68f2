import type { SharedOptions } from "../engine";
import type { Entry } from "../entry";
import { engineNamed } from "../registry";
import type { Work } from "../work";
import { type Change, type Draft, type Match, type Seat, type Surroundings } from "./match";
import { isOpen, updateSeat } from "./seats";
import { applyStep, contextOf, handOver } from "./steps";

/** What makes one game differ from another before it starts. */
export type Plan = Pick<
  Match,
  "game" | "seats" | "options" | "seed" | "wordListId" | "preset" | "rankedSeries"
>;

export interface Opening {
  readonly id: string;
  readonly plan: Plan;
  readonly entries: readonly Entry[];
  readonly makeInvite: () => string;
  /** For a rematch between players, the seat that asked for it. */
  readonly askedBy?: number;
}

const NO_GAMES_YET = { won: 0, lost: 0, drawn: 0 };

export function firstSeats(makerId: string | null, options: SharedOptions): Seat[] {
  return (["maker", ...(options.opponents ?? [])] as const).map((role) => ({
    role,
    playerId: role === "maker" ? makerId : null,
    ready: role !== "invited",
    result: null,
    earlier: NO_GAMES_YET,
  }));
}

export function openMatch(
  { id, plan, entries, makeInvite, askedBy }: Opening,
  around: Surroundings,
): Work<Change> {
  const match: Match = {
    id,
    game: plan.game,
    status: "waiting",
    version: 0,
    turn: 0,
    seats: plan.seats,
    options: plan.options,
    state: null,
    plays: 0,
    seed: plan.seed,
    wordListId: plan.wordListId,
    invite: plan.seats.some(isOpen) ? makeInvite() : null,
    preset: plan.preset,
    rankedSeries: plan.rankedSeries,
    hinted: false,
    rematchId: null,
    deadline: null,
    createdAt: around.now,
    updatedAt: around.now,
  };
  const firstStep = engineNamed(plan.game).start(entries, contextOf(match, around));
  const draft = applyStep({ match, events: [{ type: "game-started" }] }, firstStep);
  return askedBy === undefined ? startIfReady(draft, around) : sitDown(draft, askedBy, around);
}

export function sitDown(
  { match, events }: Draft,
  seat: number,
  around: Surroundings,
): Work<Change> {
  const seated = updateSeat(match, seat, { ready: true });
  return startIfReady({ match: seated, events: [...events, { type: "joined", seat }] }, around);
}

function startIfReady({ match, events }: Draft, around: Surroundings): Work<Change> {
  const status = match.seats.every((seat) => seat.ready) ? "active" : "waiting";
  return handOver({ match: { ...match, status }, events }, around);
}
