import { cancel, isHost, leaveOrRemove, skip } from "../../domain/match/hosting";
import type { Change, Inputs, Match } from "../../domain/match/match";
import type { WantedPuzzle } from "../../domain/match/plan";
import { quit } from "../../domain/match/quit";
import { refuseOutsider, seatOf } from "../../domain/match/seats";
import { giveHint, makeMove } from "../../domain/match/turns";
import { join, start } from "../../domain/match/waiting";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { isSameSecret } from "../core/ids";
import type { Decision, Parlor, Player } from "../core/parlor";
import { NOT_A_MEMBER, refuseJoiningOutside, refuseNonMember, UNKNOWN_TOKEN } from "../core/access";
import { decideRematch } from "./rematch";
import { withEvents } from "./present";
import type { GameRequest } from "./read";
import { applyRule, inputsOf } from "./inputs";
import { changing, onlyShowing } from "./store";

export interface ActionRequest extends GameRequest {
  /** One of the engine's own actions, or one that all games share. */
  readonly action: string;
  readonly body: {
    readonly invite?: string;
    readonly seat?: number;
    readonly puzzles?: readonly WantedPuzzle[];
  };
  /** The versions that `If-Match` allows, if it was sent. */
  readonly expectedVersions?: readonly number[];
  readonly idempotencyKey?: string;
}

const FOR_A_HOST = ["start", "leave", "quit", "rematch", "skip", "cancel"];

export function authorize(match: Match, { action, body, caller }: ActionRequest): Refusal | null {
  if (isHost(match, caller?.id ?? null) && FOR_A_HOST.includes(action)) return null;
  if (!caller || action !== "join" || match.ownerId === null) {
    return refuseOutsider(match, caller?.id ?? null);
  }
  if (seatOf(match, caller.id) >= 0) return null;
  const isInvited = match.invite !== null && isSameSecret(match.invite, body.invite ?? "");
  return isInvited ? null : refuse("forbidden", message("access.wrong-invite"));
}

export async function decide(
  parlor: Parlor,
  match: Match,
  request: ActionRequest,
): Promise<Decision | Refusal> {
  const playerId = request.caller?.id ?? null;
  if (request.action === "rematch")
    return decideRematch(parlor, match, request.caller, request.body.puzzles);
  if (request.action === "join") {
    return request.caller ? decideJoin(parlor, match, request.caller) : UNKNOWN_TOKEN;
  }

  const inputs = await inputsOf(parlor, match, request.action === "hint");
  if (request.action === "cancel") return decided(match, cancel(match, playerId, inputs));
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
  if (action === "leave") return leaveOrRemove(match, playerId, body.seat, inputs);
  if (action === "skip") return skip(match, playerId, inputs);
  if (action === "hint") return giveHint(match, playerId, inputs);
  return makeMove(match, playerId, { ...body, action }, inputs);
}

/** Every way to take an open seat ends here: an invite, a join code, or a search for anyone. */
export async function decideJoin(
  parlor: Parlor,
  match: Match,
  player: Player,
): Promise<Decision | Refusal> {
  const { groupId } = match;
  const outside = groupId === null ? null : await refuseNonMember(parlor, player, groupId);
  const refusal = outside ?? refuseJoiningOutside(player, groupId);
  if (refusal) return refusal;
  if (seatOf(match, player.id) >= 0) return onlyShowing(await withEvents(parlor, match));

  const change = await applyRule(parlor, match, (inputs) => join(match, player.id, inputs));
  const refusals = { player: UNKNOWN_TOKEN, membership: NOT_A_MEMBER };
  return isRefusal(change) ? change : { ...changing(match, change), refusals };
}

function decided(match: Match, change: Change | Refusal): Decision | Refusal {
  return isRefusal(change) ? change : changing(match, change);
}
