import { type Change, hostOf, type Inputs, type Match } from "../../domain/match/match";
import { quit } from "../../domain/match/quit";
import { refuseOutsider, seatOf } from "../../domain/match/seats";
import { giveHint, makeMove } from "../../domain/match/turns";
import { join, leave, start } from "../../domain/match/waiting";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { findPlayer } from "../../storage/queries/players";
import { type Ruling, toChange, toLeaveAsItIs } from "./update";
import { isSameSecret } from "../core/ids";
import type { Parlor } from "../core/parlor";
import { refuseJoiningOutside, UNKNOWN_TOKEN } from "../core/access";
import { decideRematch } from "./rematch";
import { withEvents } from "./present";
import type { GameRequest } from "./read";
import { applyRule, inputsOf } from "./inputs";

export interface ActionRequest extends GameRequest {
  /** One of the engine's own actions, or one that all games share. */
  readonly action: string;
  readonly body: { readonly invite?: string; readonly seat?: number };
  /** The versions that `If-Match` allows, if it was sent. */
  readonly expectedVersions?: readonly number[];
  readonly idempotencyKey?: string;
}

const FOR_A_HOST = ["start", "leave", "quit", "rematch"];

export function authorize(match: Match, { action, body, caller }: ActionRequest): Refusal | null {
  if (caller?.id === hostOf(match) && FOR_A_HOST.includes(action)) return null;
  if (!caller || action !== "join" || match.ownerId === null) {
    return refuseOutsider(match, caller?.id ?? null);
  }
  if (seatOf(match, caller.id) >= 0) return null;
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
  if (request.action === "leave") {
    return decided(match, leave(match, playerId, request.body.seat, inputs));
  }
  return decided(
    match,
    await parlor.pools.search(inputs.lexicon.list, ruleFor(match, playerId, request, inputs)),
  );
}

function ruleFor(
  match: Match,
  playerId: string | null,
  { action, body }: ActionRequest,
  inputs: Inputs,
): Work<Change | Refusal> {
  if (action === "quit") return quit(match, playerId, inputs);
  if (action === "start") return start(match, playerId, inputs);
  if (action === "hint") return giveHint(match, playerId, inputs);
  return makeMove(match, playerId, { ...body, action }, inputs);
}

async function decideJoin(
  parlor: Parlor,
  match: Match,
  playerId: string | null,
): Promise<Ruling | Refusal> {
  if (playerId === null || !(await findPlayer(parlor.db, playerId))) return UNKNOWN_TOKEN;
  return seatPlayer(parlor, match, playerId);
}

/** Whoever has a seat already gets the game as it is. */
export async function seatPlayer(
  parlor: Parlor,
  match: Match,
  playerId: string,
): Promise<Ruling | Refusal> {
  if (seatOf(match, playerId) >= 0) return toLeaveAsItIs(await withEvents(parlor, match));
  return decided(match, await applyRule(parlor, match, (inputs) => join(match, playerId, inputs)));
}

function decided(match: Match, ruling: Change | Refusal): Ruling | Refusal {
  return isRefusal(ruling) ? ruling : toChange(match, ruling);
}
