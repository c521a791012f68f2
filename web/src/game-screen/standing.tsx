import { serverNow } from "../api/connection";
import type { Challenge, Game } from "../api/types";
import { partsOf } from "../games/registry";
import { usePlayer, useTicks } from "../hooks/use-browser";
import { locale, nameOfLanguage, say } from "../wording";
import { isHosting, isSeated, nameOf } from "./seating";

const URGENT_SECONDS = 10;

/** The line under a game's title: what is at stake, and whose turn it is. */
export function Standing({ game, challenge }: { game: Game; challenge?: Challenge }) {
  const player = usePlayer();
  function stakes() {
    if (isHosting(game, player)) return say("table.hosting");
    if (!isSeated(game, player)) return say("table.watching");
    if (game.challenge) {
      // Shuffled, a puzzle's number says nothing of how far along the player is.
      if (challenge?.shuffle)
        return say("table.played-of-puzzlecount-done", {
          played: challenge.progress.played,
          puzzleCount: challenge.puzzleCount ?? 0,
        });
      const { puzzle } = game.challenge;
      const total = challenge?.puzzleCount;
      return total
        ? say("table.puzzle-puzzle-of-total", { puzzle, total })
        : say("table.puzzle-puzzle", { puzzle });
    }
    if (game.rated) return say("table.rated");
    return game.ranked ? say("table.ranked") : say("table.just-for-fun");
  }
  const facts = [
    stakes(),
    ...puzzleFacts(game),
    partsOf(game).factOf?.(game),
    game.turn !== null &&
      game.seats.length > 1 &&
      say("table.name-to-play", { name: nameOf(game, game.turn) }),
  ];
  return (
    <p class="standing">
      {facts.filter(Boolean).join(" · ")} {game.deadline && <Countdown deadline={game.deadline} />}
      {game.status !== "finished" && <ClockRule game={game} />}
    </p>
  );
}

function puzzleFacts({ options }: Game) {
  if (!("language" in options)) return [];
  return [
    options.daily && say("options.todays-puzzle"),
    options.language !== locale && nameOfLanguage(options.language),
  ];
}

function ClockRule({ game: { options } }: { game: Game }) {
  if (!("turnSeconds" in options) || !options.turnSeconds) return null;
  const passes = "onTimeout" in options && options.onTimeout === "pass";
  return (
    <span class="clock-rule">{passes ? say("table.clock-passes") : say("table.clock-quits")}</span>
  );
}

function Countdown({ deadline }: { deadline: string }) {
  useTicks(250);
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span class={seconds <= URGENT_SECONDS ? "countdown urgent" : "countdown"} role="timer">
      {minutes >= 120
        ? say("table.hours-left", { count: Math.floor(minutes / 60) })
        : say("table.time-left", { time: `${minutes}:${String(seconds % 60).padStart(2, "0")}` })}
    </span>
  );
}
