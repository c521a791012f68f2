import { accept } from "../../domain/match/waiting";
import { refuseNonHost } from "../../domain/match/hosting";
import { type Change, hostOf, type Match } from "../../domain/match/match";
import type { Plan } from "../../domain/match/open";
import type { WantedPuzzle } from "../../domain/match/plan";
import { linkRematch, planRematch, replacePuzzles } from "../../domain/match/series";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Statement } from "../../storage/driver";
import { findLatestChange } from "../../storage/games/read";
import { maySeat } from "../core/access";
import type { Decision, Parlor, Player } from "../core/parlor";
import { applyRule } from "./inputs";
import { planNextGame, refuseAsker, refuseRemoved } from "./next-game";
import { namesIn } from "./present";
import { setUpGame } from "./start";
import { changing, onlyShowing } from "./store";

export async function decideRematch(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
  puzzles?: readonly WantedPuzzle[],
): Promise<Decision | Refusal> {
  const callerId = caller?.id ?? null;
  const nonHost = puzzles && refuseNonHost(match, callerId);
  if (nonHost) return nonHost;
  if (match.status !== "finished" && match.policy.rematch !== "never") {
    return refuse("game-not-over", message("rematch.game-not-over"));
  }
  const removed = refuseRemoved(match, callerId);
  if (removed) return removed;
  return match.rematchId === null
    ? makeRematch(parlor, match, caller, puzzles)
    : acceptRematch(parlor, match.rematchId, caller, puzzles);
}

/**
 * When a host asks, the players whom they named are seated again. So the host's right to seat them
 * is checked again.
 */
async function guardsFor(
  parlor: Parlor,
  match: Plan,
  caller: Player | null,
): Promise<Statement[] | Refusal> {
  return caller?.id === hostOf(match) ? maySeat(parlor, caller, match) : [];
}

async function makeRematch(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
  puzzles?: readonly WantedPuzzle[],
): Promise<Decision | Refusal> {
  const refusal = await refuseAsker(parlor, match, caller?.id ?? null);
  if (refusal) return refusal;
  const guards = await guardsFor(parlor, planRematch(match), caller);
  if (isRefusal(guards)) return guards;
  const next = await planNextGame(parlor, match, await namesIn(parlor, match, null), puzzles);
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
  puzzles?: readonly WantedPuzzle[],
): Promise<Decision | Refusal> {
  const latest = await findLatestChange(parlor.db, rematchId);
  if (!latest) return refuse("not-found", message("rematch.deleted"));
  const { match } = latest;
  const playerId = caller?.id ?? null;
  const accepted = await applyRule<Change | Refusal | null>(parlor, match, (inputs) =>
    puzzles ? replacePuzzles(match, puzzles, inputs) : accept(match, playerId, inputs),
  );
  if (isRefusal(accepted)) return accepted;
  if (!accepted) return onlyShowing(latest);
  const guards = await guardsFor(parlor, match, caller);
  return isRefusal(guards) ? guards : { ...changing(match, accepted), alongside: guards };
}
