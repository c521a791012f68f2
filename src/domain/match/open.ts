import type { SharedOptions } from "../games/engine";
import type { Entry } from "../entries/entry";
import { engineNamed } from "../games/registry";
import type { Work } from "../work";
import { type Change, type Draft, type Match, type Seat, type Inputs } from "./match";
import { isOpen, updateSeat } from "./seats";
import { applyStep, contextOf, handOver } from "./steps";

/** What makes one game differ from another before it starts. */
export type Plan = Pick<
  Match,
  | "game"
  | "ownerId"
  | "groupId"
  | "origin"
  | "policy"
  | "seats"
  | "options"
  | "seed"
  | "wordListId"
  | "preset"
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

export function firstSeats(ownerId: string | null, options: SharedOptions): Seat[] {
  return (["player", ...(options.opponents ?? [])] as const).map((role) => ({
    role,
    playerId: role === "player" ? ownerId : null,
    ready: role !== "invited",
    result: null,
    earlier: NO_GAMES_YET,
  }));
}

export function openMatch(
  { id, plan, entries, makeInvite, askedBy }: Opening,
  inputs: Inputs,
): Work<Change> {
  const match: Match = {
    id,
    game: plan.game,
    ownerId: plan.ownerId,
    groupId: plan.groupId,
    origin: plan.origin,
    policy: plan.policy,
    status: "waiting",
    version: 0,
    turn: 0,
    seats: plan.seats,
    options: engineNamed(plan.game).words?.optionsFor?.(entries, plan.options) ?? plan.options,
    state: null,
    plays: 0,
    seed: plan.seed,
    wordListId: plan.wordListId,
    invite: plan.seats.some(isOpen) ? makeInvite() : null,
    preset: plan.preset,
    hintsTaken: 0,
    rematchId: null,
    deadline: null,
    createdAt: inputs.now,
    updatedAt: inputs.now,
  };
  const firstStep = engineNamed(plan.game).start(entries, contextOf(match, inputs));
  const draft = applyStep({ match, events: [{ type: "game-started" }] }, firstStep);
  return askedBy === undefined ? startIfReady(draft, inputs) : sitDown(draft, askedBy, inputs);
}

export function sitDown({ match, events }: Draft, seat: number, inputs: Inputs): Work<Change> {
  const seated = updateSeat(match, seat, { ready: true });
  return startIfReady({ match: seated, events: [...events, { type: "joined", seat }] }, inputs);
}

function startIfReady({ match, events }: Draft, inputs: Inputs): Work<Change> {
  const status = match.seats.every((seat) => seat.ready) ? "active" : "waiting";
  return handOver({ match: { ...match, status }, events }, inputs);
}
