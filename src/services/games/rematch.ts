import { accept } from "../../domain/match/join";
import type { Match } from "../../domain/match/match";
import { seatsPlayedBy } from "../../domain/match/seats";
import { linkRematch } from "../../domain/match/series";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findLatestChange } from "../../storage/queries/games";
import type { Parlor, Player } from "../parlor";
import { pace } from "../support/pacing";
import { inputsOf } from "./inputs";
import { planNextGame } from "./next-game";
import { namesIn } from "./present";
import { open } from "./start";
import { type Ruling, toChange, toLeaveAsItIs } from "./update";

export async function decideRematch(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
): Promise<Ruling | Refusal> {
  if (match.status !== "finished" && match.policy.rematch !== "never") {
    return refuse("game-not-over", "Finish this game, or quit it, before a rematch.");
  }
  return match.rematchId === null
    ? makeRematch(parlor, match, caller)
    : acceptRematch(parlor, match.rematchId, caller?.id ?? null);
}

async function makeRematch(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
): Promise<Ruling | Refusal> {
  const next = await planNextGame(parlor, match, await namesIn(parlor, match, null));
  if (isRefusal(next)) return next;

  const needsConsent = match.policy.rematch === "by-consent";
  const askedBy = needsConsent ? seatsPlayedBy(match, caller?.id ?? null)[0] : undefined;
  const rematch = await open(parlor, next.plan, next.entries, askedBy);
  const link = linkRematch(match, rematch.match.id, parlor.now());
  const updates = [
    { before: match, change: link },
    { before: null, change: rematch },
  ];
  return { updates, reply: rematch, isNew: true };
}

async function acceptRematch(
  parlor: Parlor,
  rematchId: string,
  playerId: string | null,
): Promise<Ruling | Refusal> {
  const latest = await findLatestChange(parlor.db, rematchId);
  if (!latest) return refuse("not-found", "The rematch has been deleted. Start a new game.");
  const { match } = latest;
  const accepted = await pace(accept(match, playerId, await inputsOf(parlor, match)));
  return accepted ? toChange(match, accepted) : toLeaveAsItIs(latest);
}
