import type { Context, GameMove, GameTypes, Step } from "../games/engine";
import { isRefusal, type Refusal } from "../refusal";
import { engineNamed } from "../games/registry";
import { isWork, type Work } from "../work";
import { type Change, type Draft, type Match, nextVersion, type Inputs, type Seat } from "./match";
import { isOpen, isStaying, seatsWhere, stayingSeats } from "./seats";
import { sceneOf } from "./scene";

export function contextOf(match: Match, inputs: Inputs): Context<GameTypes> {
  const { random, lexicon, secrets } = inputs;
  const { options, seats, policy } = match;
  const hasAudience = seats.length > 1 || policy.seatedBy === "host";
  return {
    options,
    seatCount: seats.length,
    staying: stayingSeats(match),
    empty: seatsWhere(match, isOpen),
    opener: match.opener,
    random,
    lexicon,
    secrets,
    maskOffensive: hasAudience ? inputs.maskOffensive : undefined,
  };
}

export function applyStep({ match, events: earlier }: Draft, step: Step<GameTypes>): Draft {
  const events = [...earlier, ...step.events];
  if ("turn" in step) return { match: { ...match, state: step.state, turn: step.turn }, events };

  const atTheTop = step.leaders.length === 1 ? "won" : "drawn";
  const seats = match.seats.map((seat, index): Seat =>
    isStaying(seat) ? { ...seat, result: step.leaders.includes(index) ? atTheTop : "lost" } : seat,
  );
  return endGame({ match: { ...match, state: step.state, seats }, events });
}

function endGame({ match, events }: Draft): Draft {
  return {
    match: { ...match, status: "finished", deadline: null },
    events: [...events, { type: "game-ended", results: match.seats.map((seat) => seat.result) }],
  };
}

/** Ends a game and gives nobody a result. */
export function callOff(draft: Draft, { now }: Inputs): Change {
  return nextVersion(endGame(draft), now);
}

export function* applyMove(draft: Draft, move: GameMove, inputs: Inputs): Work<Draft | Refusal> {
  const { game, state, turn } = draft.match;
  const played = engineNamed(game).play(state, turn, move, contextOf(draft.match, inputs));
  const step = isWork(played) ? yield* played : played;
  return isRefusal(step) ? step : applyStep(draft, step);
}

/** Lets the computers play until a person is on turn, starts that person's clock, and closes the version. */
export function* handOver(start: Draft, inputs: Inputs): Work<Change> {
  let draft = start;
  while (
    draft.match.status === "active" &&
    draft.match.seats[draft.match.turn]?.role === "computer"
  ) {
    draft = yield* playComputer(draft, inputs);
  }
  const { match, events } = draft;
  const deadline = match.status === "active" ? nextDeadline(match, inputs.now) : match.deadline;
  return nextVersion({ match: { ...match, deadline, plays: match.plays + 1 }, events }, inputs.now);
}

function nextDeadline({ options: { turnSeconds } }: Match, now: number): number | null {
  return turnSeconds === undefined ? null : now + turnSeconds * 1000;
}

function* playComputer(draft: Draft, inputs: Inputs): Work<Draft> {
  const { match } = draft;
  const engine = engineNamed(match.game);
  if (!engine.computerMove) throw new Error(`${engine.name} has no computer player`);
  const move = yield* engine.computerMove(
    sceneOf(match),
    match.turn,
    inputs.lexicon,
    inputs.random,
  );
  const played = yield* applyMove(draft, move, inputs);
  if (isRefusal(played)) throw new Error(`The computer's ${move.action} was ${played.refused}`);
  return played;
}
