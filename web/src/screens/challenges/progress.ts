import type { Challenge } from "../../api/types";
import { dayInWords } from "../../browser/dates";
import { TITLES } from "../../routes";
import { counted } from "../../wording";

const PACES = { own: "Own pace", daily: "One a day", host: "Live race" };

export const hasPuzzlesLeft = ({ progress, puzzleCount }: Challenge) =>
  puzzleCount === null || progress.played < puzzleCount;

/** Such as "Hangman · Own pace · 10 puzzles · Due Friday 8 January". */
export function summaryOf({ game, pace, puzzleCount, status, opensAt, closesAt }: Challenge) {
  const when = {
    scheduled: `Opens ${dayInWords(opensAt)}`,
    open: pace === "own" && closesAt && `Due ${dayInWords(closesAt)}`,
    closed: "Closed",
  };
  return [TITLES[game], PACES[pace], puzzleCount && counted(puzzleCount, "puzzle"), when[status]]
    .filter(Boolean)
    .join(" · ");
}

export function progressInWords({ pace, progress, puzzleCount }: Challenge): string {
  if (pace === "daily") return `Streak: ${counted(progress.currentStreak, "day")}`;
  return `${progress.played} of ${puzzleCount} done · ${counted(progress.points, "point")}`;
}

/** What the button to play it says, or null if there is nothing to play. */
export function invitationTo(challenge: Challenge): string | null {
  const { status, pace, progress } = challenge;
  if (status !== "open") return null;
  if (pace === "host") return "Join the race";
  if (pace === "daily") return "Today's puzzle";
  if (!hasPuzzlesLeft(challenge)) return null;
  return progress.played > 0 ? "Carry on" : "Start";
}
