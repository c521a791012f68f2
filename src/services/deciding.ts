import { join } from "../domain/match/joining";
import type { Change, Match, Surroundings } from "../domain/match/match";
import { quit } from "../domain/match/quitting";
import { refuseOutsider } from "../domain/match/seats";
import { giveHint, makeMove } from "../domain/match/turns";
import { isRefusal, type Refusal, refuse } from "../domain/refusal";
import type { Work } from "../domain/work";
import { findPlayer } from "../storage/players";
import { pace } from "../words/pace";
import { type Decision, toChange, toLeaveAsItIs } from "./decision";
import { isSameSecret } from "./identifiers";
import type { Parlor } from "./parlor";
import { UNKNOWN_TOKEN } from "./players";
import { decideRematch } from "./rematching";
import { type GameRequest, withEvents } from "./showing";
import { surroundingsOf } from "./surroundings";

export interface ActionRequest extends GameRequest {
  /** One of the engine's own actions, or `quit`, `hint`, `join` or `rematch`. */
  readonly action: string;
  readonly body: { readonly invite?: string };
  /** The versions that `If-Match` allows, if it was sent. */
  readonly expectedVersions?: readonly number[];
  readonly idempotencyKey?: string;
}

export function authorize(match: Match, { action, body, caller }: ActionRequest): Refusal | null {
  const outsider = refuseOutsider(match, caller?.id ?? null);
  if (!outsider || !caller || action !== "join") return outsider;
  const isInvited = match.invite !== null && isSameSecret(match.invite, body.invite ?? "");
  return isInvited ? null : refuse("forbidden", "That is not this game's invite.");
}

export async function decide(
  parlor: Parlor,
  match: Match,
  request: ActionRequest,
): Promise<Decision | Refusal> {
  const playerId = request.caller?.id ?? null;
  if (request.action === "rematch") return decideRematch(parlor, match, playerId);
  if (request.action === "join") return decideJoin(parlor, match, playerId);

  const around = await surroundingsOf(parlor, match, request.action === "hint");
  return decided(match, await pace(ruleFor(match, playerId, request, around)));
}

function ruleFor(
  match: Match,
  playerId: string | null,
  { action, body }: ActionRequest,
  around: Surroundings,
): Work<Change | Refusal> {
  if (action === "quit") return quit(match, playerId, around);
  if (action === "hint") return giveHint(match, playerId, around);
  return makeMove(match, playerId, { ...body, action }, around);
}

async function decideJoin(
  parlor: Parlor,
  match: Match,
  playerId: string | null,
): Promise<Decision | Refusal> {
  if (playerId === null || !(await findPlayer(parlor.db, playerId))) return UNKNOWN_TOKEN;
  if (match.seats.some((seat) => seat.playerId === playerId)) {
    return toLeaveAsItIs(await withEvents(parlor, match));
  }
  return decided(match, await pace(join(match, playerId, await surroundingsOf(parlor, match))));
}

function decided(match: Match, ruling: Change | Refusal): Decision | Refusal {
  return isRefusal(ruling) ? ruling : toChange(match, ruling);
}
