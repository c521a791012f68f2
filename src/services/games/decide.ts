import { join } from "../../domain/match/join";
import type { Change, Match, Inputs } from "../../domain/match/match";
import { quit } from "../../domain/match/quit";
import { refuseOutsider } from "../../domain/match/seats";
import { giveHint, makeMove } from "../../domain/match/turns";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { findPlayer } from "../../storage/queries/players";
import { pace } from "../support/pacing";
import { type Ruling, toChange, toLeaveAsItIs } from "./update";
import { isSameSecret } from "../support/ids";
import type { Parlor } from "../parlor";
import { refuseJoiningOutside, UNKNOWN_TOKEN } from "../access";
import { decideRematch } from "./rematch";
import { withEvents } from "./present";
import type { GameRequest } from "./read";
import { inputsOf } from "./inputs";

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
  if (!isInvited) return refuse("forbidden", "That is not this game's invite.");
  return refuseJoiningOutside(caller, match.groupId);
}

export async function decide(
  parlor: Parlor,
  match: Match,
  request: ActionRequest,
): Promise<Ruling | Refusal> {
  const playerId = request.caller?.id ?? null;
  if (request.action === "rematch") return decideRematch(parlor, match, request.caller);
  if (request.action === "join") return decideJoin(parlor, match, playerId);

  const inputs = await inputsOf(parlor, match, request.action === "hint");
  return decided(
    match,
    await parlor.pools.search(inputs.vocabulary.list, ruleFor(match, playerId, request, inputs)),
  );
}

function ruleFor(
  match: Match,
  playerId: string | null,
  { action, body }: ActionRequest,
  inputs: Inputs,
): Work<Change | Refusal> {
  if (action === "quit") return quit(match, playerId, inputs);
  if (action === "hint") return giveHint(match, playerId, inputs);
  return makeMove(match, playerId, { ...body, action }, inputs);
}

async function decideJoin(
  parlor: Parlor,
  match: Match,
  playerId: string | null,
): Promise<Ruling | Refusal> {
  if (playerId === null || !(await findPlayer(parlor.db, playerId))) return UNKNOWN_TOKEN;
  if (match.seats.some((seat) => seat.playerId === playerId)) {
    return toLeaveAsItIs(await withEvents(parlor, match));
  }
  return decided(match, await pace(join(match, playerId, await inputsOf(parlor, match))));
}

function decided(match: Match, ruling: Change | Refusal): Ruling | Refusal {
  return isRefusal(ruling) ? ruling : toChange(match, ruling);
}
