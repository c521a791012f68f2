import type { Challenge } from "../../api/types";
import { timeInWords } from "../../browser/dates";
import { titleOf } from "../../routes";
import { say } from "../../wording";

const PACES = {
  own: "challenge.own-pace",
  daily: "challenge.one-a-day",
  host: "challenge.live-race",
} as const;

export const hasPuzzlesLeft = ({ progress, puzzleCount }: Challenge) =>
  puzzleCount === null || progress.played < puzzleCount;

/** Such as "Hangman · Own pace · 10 puzzles · Due Friday 8 January, 23:59". */
export function summaryOf({ game, pace, puzzleCount, status, opensAt, closesAt }: Challenge) {
  const when = {
    scheduled: say("challenge.opens-day", { day: timeInWords(opensAt) }),
    open: pace === "own" && closesAt && say("challenge.due-day", { day: timeInWords(closesAt) }),
    closed: say("challenge.closed"),
  };
  return [
    titleOf(game),
    say(PACES[pace]),
    puzzleCount && say("challenge.puzzles", { count: puzzleCount }),
    when[status],
  ]
    .filter(Boolean)
    .join(" · ");
}

export function progressInWords({ pace, progress, puzzleCount }: Challenge): string {
  if (pace === "daily") return say("challenge.streak-days", { count: progress.currentStreak });
  return say("challenge.progress", {
    played: progress.played,
    total: puzzleCount ?? 0,
    count: progress.points,
  });
}

/** What the button to play it says, or null if there is nothing to play. */
export function invitationTo(challenge: Challenge): string | null {
  const { status, pace, progress } = challenge;
  if (status !== "open") return null;
  if (pace === "host") return say("challenge.join-the-race");
  if (pace === "daily") return say("challenge.todays-puzzle");
  if (!hasPuzzlesLeft(challenge)) return null;
  return progress.played > 0 ? say("challenge.carry-on") : say("challenge.start");
}
