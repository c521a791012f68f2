import { accept } from "../../domain/match/waiting";
import { hostOf, type Match } from "../../domain/match/match";
import { linkRematch } from "../../domain/match/series";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Statement } from "../../storage/driver";
import { findLatestChange } from "../../storage/games/read";
import { maySeat } from "../core/access";
import type { Decision, Parlor, Player } from "../core/parlor";
import { applyRule } from "./inputs";
import { planNextGame, refuseAsker } from "./next-game";
import { namesIn } from "./present";
import { setUpGame } from "./start";
import { changing, onlyShowing } from "./store";

export async function decideRematch(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
): Promise<Decision | Refusal> {
  if (match.status !== "finished" && match.policy.rematch !== "never") {
    return refuse("game-not-over", message("rematch.game-not-over"));
  }
  return match.rematchId === null
    ? makeRematch(parlor, match, caller)
    : acceptRematch(parlor, match.rematchId, caller);
}

/**
 * When a host asks, the players whom they named are seated again. So the host's right to seat them
 * is checked again.
 */
async function guardsFor(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
): Promise<Statement[] | Refusal> {
  return caller?.id === hostOf(match) ? maySeat(parlor, caller, match) : [];
}

async function makeRematch(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
): Promise<Decision | Refusal> {
  const refusal = await refuseAsker(parlor, match, caller?.id ?? null);
  if (refusal) return refusal;
  const guards = await guardsFor(parlor, match, caller);
  if (isRefusal(guards)) return guards;
  const next = await planNextGame(parlor, match, await namesIn(parlor, match, null));
  if (isRefusal(next)) return next;

  const needsConsent = match.policy.rematch === "by-consent";
  const askedBy = needsConsent ? caller?.id : undefined;
  const rematch = await setUpGame(parlor, next.plan, next.entries, askedBy);
  const link = linkRematch(match, rematch.match.id, parlor.now());
  const updates = [
    { before: match, change: link },
    { before: null, change: rematch },
  ];
  return { updates, reply: rematch, isNew: true, alongside: guards };
}

async function acceptRematch(
  parlor: Parlor,
  rematchId: string,
  caller: Player | null,
): Promise<Decision | Refusal> {
  const latest = await findLatestChange(parlor.db, rematchId);
  if (!latest) return refuse("not-found", message("rematch.deleted"));
  const { match } = latest;
  const playerId = caller?.id ?? null;
  const accepted = await applyRule(parlor, match, (inputs) => accept(match, playerId, inputs));
  if (!accepted) return onlyShowing(latest);
  const guards = await guardsFor(parlor, match, caller);
  return isRefusal(guards) ? guards : { ...changing(match, accepted), alongside: guards };
}
