import type { GameMove } from "../games/engine";
import { message } from "../message";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { engineNamed } from "../games/registry";
import { whoIs } from "../games/who";
import type { Work } from "../work";
import { type Change, type Match, nextVersion, type Inputs } from "./match";
import { seatsPlayedBy, updateSeat } from "./seats";
import { applyMove, handOver } from "./steps";
import { type Names, sceneOf } from "./scene";

export const MAX_VERSIONS = 2000;

export const GAME_OVER = refuse("game-over", message("game.over"));

export function* makeMove(
  match: Match,
  playerId: string | null,
  move: GameMove,
  inputs: Inputs,
): Work<Change | Refusal> {
  const played =
    refuseTurn(match, playerId) ??
    (yield* applyMove({ match: markPresent(match), events: [] }, move, inputs));
  return isRefusal(played) ? played : yield* handOver(played, inputs);
}

/** A move shows that the player on turn has not walked away. */
function markPresent(match: Match): Match {
  const { turn, seats, yetToMove } = match;
  const inTime = seats[turn]?.timeouts ? updateSeat(match, turn, { timeouts: 0 }) : match;
  return yetToMove ? { ...inTime, yetToMove: yetToMove.filter((seat) => seat !== turn) } : inTime;
}

export function* giveHint(
  match: Match,
  playerId: string | null,
  { lexicon, now }: Inputs,
): Work<Change | Refusal> {
  if (match.status !== "finished" && !match.policy.hints) {
    return refuse("action-not-allowed", message("game.no-hints"));
  }
  const refusal = refuseTurn(match, playerId);
  if (refusal) return refusal;

  const seat = match.turn;
  const { move, reason } = yield* engineNamed(match.game).advise(sceneOf(match), seat, lexicon);
  const { action, ...body } = move;
  const events = [{ type: "hint", seat, action, body, reason }];
  return nextVersion({ match: { ...match, hintsTaken: match.hintsTaken + 1 }, events }, now);
}

export function notYourTurn(match: Match, names?: Names): Refusal {
  return refuse("not-your-turn", message("game.turn", whoIsOnTurn(match, names)));
}

/** For a move that was meant for the seat on turn, and came after its deadline. */
export function tooLate(match: Match, names: Names): Refusal {
  return refuse("not-your-turn", message("game.out-of-time", whoIsOnTurn(match, names)));
}

function whoIsOnTurn(match: Match, names?: Names) {
  return whoIs(match.turn, sceneOf(match, names), engineNamed(match.game).markOf);
}

export function refuseUnlessInPlay(match: Match): Refusal | null {
  if (match.status === "finished") return GAME_OVER;
  return match.status === "waiting"
    ? refuse("game-not-started", message("game.not-started"))
    : null;
}

function refuseTurn(match: Match, playerId: string | null): Refusal | null {
  if (match.status !== "active") return refuseUnlessInPlay(match);
  if (!seatsPlayedBy(match, playerId).includes(match.turn)) return notYourTurn(match);
  if (match.version >= MAX_VERSIONS) {
    return refuse("limit-reached", message("game.too-many-moves", { max: MAX_VERSIONS }));
  }
  return null;
}
