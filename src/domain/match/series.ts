import { type Used, withAnswer } from "../entries/used";
import type { GameEvent } from "../games/engine";
import { engineNamed, wordRulesOf } from "../games/registry";
import { ENGLISH } from "../letters/language";
import { type Change, type Match, nextVersion, type Seat, tallyOf, type Policy } from "./match";
import type { Plan } from "./open";
import { sceneOf } from "./scene";
import { isOpen } from "./seats";

/** Nobody can join a rematch of strangers, so a search that never filled its seats has none. */
export function allowsRematch({ policy, seats }: Match): boolean {
  return policy.rematch !== "never" && !(policy.seatedBy === "anyone" && seats.some(isOpen));
}

export function planRematch(match: Match): Plan {
  const { clue: _clue, daily: _daily, ...kept } = match.options;
  return {
    game: match.game,
    ownerId: match.ownerId,
    groupId: match.groupId,
    origin: null,
    policy: match.policy,
    seats: match.seats.map((seat) => ({
      role: seat.role,
      playerId: seat.playerId,
      ready: isReadyAgain(seat, match.policy),
      result: null,
      earlier: tallyOf(seat),
      ...(seat.name !== undefined && { name: seat.name }),
    })),
    options: engineNamed(match.game).rematchOptions?.(kept) ?? kept,
    seed: null,
    wordListId: match.wordListId,
    preset: false,
    previousId: match.id,
    used: [],
  };
}

/** What a series has used once this word game is over. `events` are all of the game's. */
export function usedAfter(match: Match, events: readonly GameEvent[]): Used {
  const { language = ENGLISH } = match.options;
  return wordRulesOf(match.game)
    .answers(sceneOf(match), events)
    .reduce((used, answer) => withAnswer(used, answer, language), match.used);
}

/** A host may play only through the local seats, so those seats wait until the host agrees. */
function isReadyAgain({ role }: Seat, { rematch, seatedBy }: Policy): boolean {
  return (
    rematch !== "by-consent" || role === "computer" || (role === "local" && seatedBy !== "host")
  );
}

export function linkRematch(match: Match, rematchId: string, now: number): Change {
  const events = [{ type: "rematch-made", rematchId }];
  return nextVersion({ match: { ...match, rematchId }, events }, now);
}
