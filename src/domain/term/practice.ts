import { dayIn } from "../calendar";
import type { Clock } from "../challenges/challenge";
import { engineNamed } from "../games/registry";
import type { Match } from "../match/match";
import { type Planned, planGame } from "../match/plan";
import { isRefusal } from "../refusal";
import type { WordRecord } from "./words";

const ORIGIN = "practice";

/** A second clean game on the same day would not make a word known, so it waits for tomorrow. */
export function isDue({ status, lastPlayedAt }: WordRecord, { now, timeZone }: Clock): boolean {
  if (status !== "learning") return status === "weak";
  return dayIn(timeZone, lastPlayedAt) < dayIn(timeZone, now);
}

/** An ordinary game of one word, which counts for nothing else. Null if this game can't play it. */
export function planPractice(
  game: string,
  { answer, clue, language, played }: WordRecord,
  member: { readonly playerId: string; readonly groupId: string },
): Planned | null {
  const request = { answer, language, ...(clue !== null && { clue }) };
  const planned = planGame(engineNamed(game), request, { ...member, listLanguage: null, now: 0 });
  if (isRefusal(planned)) return null;
  const { plan, setEntries } = planned;
  return {
    plan: {
      ...plan,
      origin: { kind: ORIGIN, id: member.groupId, part: played + 1 },
      policy: { ...plan.policy, scored: false, ranked: false, hints: false, rematch: "never" },
    },
    setEntries,
  };
}

export function isPractice({ origin }: Match): boolean {
  return origin?.kind === ORIGIN;
}
