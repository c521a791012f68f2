import type { Entry } from "../entries/entry";
import { type Used, withAnswer } from "../entries/used";
import type { GameEvent } from "../games/engine";
import { engineNamed, wordRulesOf } from "../games/registry";
import { ENGLISH } from "../letters/language";
import { message } from "../message";
import { isRefusal, type Refusal, refuse } from "../refusal";
import type { Work } from "../work";
import {
  type Change,
  type Inputs,
  type Match,
  nextVersion,
  type Seat,
  tallyOf,
  type Policy,
} from "./match";
import { type Plan, setUpBoard } from "./open";
import { entriesSetIn, type WantedPuzzle } from "./plan";
import { sceneOf } from "./scene";
import { OPEN_SEAT } from "./seating";
import { isOpen } from "./seats";
import {
  MAX_COMINGS_AND_GOINGS,
  seatsAnsweredBy,
  sitDown,
  TOO_MUCH_COMING_AND_GOING,
} from "./waiting";

/** Nobody can join a rematch of strangers, so a search that never filled its seats has none. */
export function allowsRematch({ policy, seats }: Match): boolean {
  return policy.rematch !== "never" && !(policy.seatedBy === "anyone" && seats.some(isOpen));
}

export function planRematch(match: Match): Plan {
  const { clue: _clue, daily: _daily, ...kept } = match.options;
  return {
    game: match.game,
    ownerId: match.ownerId,
    groupId: match.groupId,
    origin: null,
    policy: match.policy,
    seats: match.seats.map((seat) => seatAgain(seat, match)),
    options: engineNamed(match.game).rematchOptions?.(kept) ?? kept,
    seed: null,
    wordListId: match.wordListId,
    preset: false,
    previousId: match.id,
    used: [],
  };
}

/** Whether the host removed this guest, who is then no part of the rematch. */
export function wasRemoved({ left, playerId }: Seat, { ownerId }: Match): boolean {
  return left === "removed" && playerId !== null && playerId !== ownerId;
}

function seatAgain(seat: Seat, match: Match): Seat {
  if (wasRemoved(seat, match)) return OPEN_SEAT;
  return {
    role: seat.role,
    playerId: seat.playerId,
    ready: isReadyAgain(seat, match.policy),
    result: null,
    earlier: tallyOf(seat),
    ...(seat.name !== undefined && { name: seat.name }),
  };
}

/** A rematch with the host's puzzles, in place of whatever it would have played. */
export function withPuzzles<Rematch extends Plan>(
  rematch: Rematch,
  puzzles: readonly WantedPuzzle[],
): { readonly plan: Rematch; readonly entries: readonly Entry[] } | Refusal {
  const engine = engineNamed(rematch.game);
  const entries = entriesSetIn(engine, { puzzles }, rematch.options.language ?? ENGLISH);
  if (isRefusal(entries)) return entries;
  // The vocabulary stays, so that a later rematch for children again draws words that they know.
  const outdated = [...wordRulesOf(rematch.game).optionNames.drawing, "rounds"].filter(
    (name) => name !== "vocabulary",
  );
  const kept = Object.entries(rematch.options).filter(([name]) => !outdated.includes(name));
  const answers = entries.map(({ answer }) => answer);
  const options = engine.configure(Object.fromEntries(kept), answers);
  if (isRefusal(options)) return options;
  const policy = { ...rematch.policy, ranked: false };
  return { plan: { ...rematch, options, policy, preset: true, wordListId: null }, entries };
}

/** The host gives other puzzles to a rematch that is waiting, and so agrees to it. */
export function* replacePuzzles(
  rematch: Match,
  puzzles: readonly WantedPuzzle[],
  inputs: Inputs,
): Work<Change | Refusal> {
  if (rematch.status !== "waiting") return refuse("action-not-allowed", message("rematch.begun"));
  if (rematch.version > MAX_COMINGS_AND_GOINGS) return TOO_MUCH_COMING_AND_GOING;
  const set = withPuzzles(rematch, puzzles);
  if (isRefusal(set)) return set;
  const match = setUpBoard(set.plan, set.entries, inputs);
  const draft = { match, events: [{ type: "puzzles-set" }] };
  return yield* sitDown(draft, seatsAnsweredBy(match, match.ownerId), inputs);
}

/** What a series has used once this word game is over. `events` are all of the game's. */
export function usedAfter(match: Match, events: readonly GameEvent[]): Used {
  const { language = ENGLISH } = match.options;
  return wordRulesOf(match.game)
    .answers(sceneOf(match), events)
    .reduce((used, answer) => withAnswer(used, answer, language), match.used);
}

/** A host may play only through the local seats, so those seats wait until the host agrees. */
function isReadyAgain({ role }: Seat, { rematch, seatedBy }: Policy): boolean {
  return (
    rematch !== "by-consent" || role === "computer" || (role === "local" && seatedBy !== "host")
  );
}

export function linkRematch(match: Match, rematchId: string, now: number): Change {
  const events = [{ type: "rematch-made", rematchId }];
  return nextVersion({ match: { ...match, rematchId }, events }, now);
}
