import { engineNamed } from "../games/registry";
import { type Change, type Match, nextVersion, tallyOf } from "./match";
import type { Plan } from "./open";

export function planRematch(match: Match): Plan {
  const { clue: _clue, daily: _daily, ...kept } = match.options;
  const needsConsent = match.policy.rematch === "by-consent";
  return {
    game: match.game,
    ownerId: match.ownerId,
    groupId: match.groupId,
    origin: null,
    policy: match.policy,
    seats: match.seats.map((seat) => ({
      role: seat.role,
      playerId: seat.playerId,
      ready: !needsConsent || seat.role === "computer" || seat.role === "local",
      result: null,
      earlier: tallyOf(seat),
    })),
    options: engineNamed(match.game).rematchOptions?.(kept) ?? kept,
    seed: null,
    wordListId: match.wordListId,
    preset: false,
  };
}

export function linkRematch(match: Match, rematchId: string, now: number): Change {
  const events = [{ type: "rematch-made", rematchId }];
  return nextVersion({ match: { ...match, rematchId }, events }, now);
}
