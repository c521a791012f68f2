import { serverNow } from "../api/connection";
import type { Challenge, Game } from "../api/types";
import { usePlayer, useTicks } from "../hooks/use-browser";
import { isHosting, isSeated, nameOf } from "./seating";

const URGENT_SECONDS = 10;

/** The line under a game's title: what is at stake, and whose turn it is. */
export function Standing({ game, challenge }: { game: Game; challenge?: Challenge }) {
  const player = usePlayer();
  function stakes() {
    if (isHosting(game, player)) return "Hosting";
    if (!isSeated(game, player)) return "Watching";
    if (game.challenge) {
      // Shuffled, a puzzle's number says nothing of how far along the player is.
      if (challenge?.shuffle)
        return `${challenge.progress.played} of ${challenge.puzzleCount} done`;
      const total = challenge?.puzzleCount ? ` of ${challenge.puzzleCount}` : "";
      return `Puzzle ${game.challenge.puzzle}${total}`;
    }
    if (game.rated) return "Rated";
    return game.ranked ? "Ranked" : "Just for fun";
  }
  const facts = [
    stakes(),
    game.game === "wheel-of-fortune" &&
      game.status !== "waiting" &&
      game.options.rounds > 1 &&
      `Round ${game.state.round} of ${game.options.rounds}`,
    game.game === "lingo" && game.options.hardMode && "Hard mode",
    game.turn !== null && game.seats.length > 1 && `${nameOf(game, game.turn)} to play`,
  ];
  return (
    <p class="standing">
      {facts.filter(Boolean).join(" · ")} {game.deadline && <Countdown deadline={game.deadline} />}
    </p>
  );
}

function Countdown({ deadline }: { deadline: string }) {
  useTicks(250);
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span class={seconds <= URGENT_SECONDS ? "countdown urgent" : "countdown"} role="timer">
      {minutes >= 120
        ? `${Math.floor(minutes / 60)} hours`
        : `${minutes}:${String(seconds % 60).padStart(2, "0")}`}{" "}
      left
    </span>
  );
}
