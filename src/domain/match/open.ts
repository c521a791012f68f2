import type { Entry } from "../entries/entry";
import { engineNamed } from "../games/registry";
import type { Work } from "../work";
import type { Change, Inputs, Match } from "./match";
import { isOpen } from "./seats";
import { applyStep, contextOf } from "./steps";
import { beginIfReady, seatsAnsweredBy, sitDown } from "./waiting";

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
  | "previousId"
  | "used"
>;

export interface Opening {
  readonly id: string;
  readonly plan: Plan;
  readonly entries: readonly Entry[];
  /** For a rematch that needs consent, the player who asked for it. */
  readonly askedBy?: string;
}

export const WAIT_FOR_ANYONE_MS = 5 * 60_000;

export function openMatch({ id, plan, entries, askedBy }: Opening, inputs: Inputs): Work<Change> {
  const isForAnyone = plan.policy.seatedBy === "anyone";
  const blank: Match = {
    id,
    game: plan.game,
    ownerId: plan.ownerId,
    groupId: plan.groupId,
    origin: plan.origin,
    policy: plan.policy,
    status: "waiting",
    version: 0,
    turn: 0,
    ...(isForAnyone && { opener: inputs.random(plan.seats.length) }),
    seats: plan.seats,
    options: plan.options,
    state: null,
    heldEvents: [],
    plays: 0,
    seed: plan.seed,
    wordListId: plan.wordListId,
    invite: plan.seats.some(isOpen) && !isForAnyone ? inputs.makeInvite() : null,
    preset: plan.preset,
    hintsTaken: 0,
    previousId: plan.previousId,
    used: plan.used,
    rematchId: null,
    deadline: isForAnyone ? inputs.now + WAIT_FOR_ANYONE_MS : null,
    createdAt: inputs.now,
    updatedAt: inputs.now,
  };
  const match = setUpBoard(blank, entries, inputs);
  const draft = { match, events: [{ type: "game-started" }] };
  return askedBy === undefined
    ? beginIfReady(draft, inputs)
    : sitDown(draft, seatsAnsweredBy(match, askedBy), inputs);
}

/** The board is set up for every seat, since the open seats may yet be filled. */
export function setUpBoard(match: Match, entries: readonly Entry[], inputs: Inputs): Match {
  const context = { ...contextOf(match, inputs), staying: [...match.seats.keys()], empty: [] };
  const setUp = applyStep({ match, events: [] }, engineNamed(match.game).start(entries, context));
  return { ...setUp.match, heldEvents: setUp.events };
}
