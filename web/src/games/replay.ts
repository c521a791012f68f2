import type { WordGame } from "../api/types";
import type { Frame } from "../game-screen/play";
import { nameOf } from "../game-screen/seating";
import { say } from "../wording";

export const READING_MS = 1300;
export const ADMIRING_MS = 3500;

type EventOf<Played extends WordGame> = Played["events"][number];

/** A few words under one frame. The server's `message` tells the whole change, once it has been shown. */
export function captionOf(event: EventOf<WordGame>, game: WordGame): string {
  const who = "seat" in event && event.seat !== null ? nameOf(game, event.seat) : "";
  switch (event.type) {
    case "letter-guessed":
      return say("replay.calls", { who, letter: event.letter, count: event.positions.length });
    case "word-guessed":
      return say("replay.guesses", { who, word: event.word });
    case "solve-tried":
      return event.correct ? "" : say("replay.tries", { who, text: event.text });
    case "steal-offered":
      return say("replay.may-steal", { who });
    case "round-started":
      return say("replay.round-begins", { round: event.round });
    case "round-ended":
      return event.seat === null
        ? say("replay.unsolved", { answer: event.answer })
        : say("replay.solves", { who, answer: event.answer });
    default:
      return "";
  }
}

/**
 * Replays a contest one event at a time, so that a computer's moves and a round's answer are seen.
 * The last event needs no frame, since the game itself shows it.
 */
export function replay<Played extends WordGame>(
  before: Played,
  after: Played,
  stateAfter: (game: Played, event: EventOf<Played>) => Played["state"],
): Frame[] {
  const isContest = after.seats.length > 1 || after.state.round > before.state.round;
  if (before.status !== "active" || !isContest) return [];
  const all: EventOf<Played>[] = after.events;
  const events = all.filter(({ version }) => version > before.version);
  const frames: Frame[] = [];
  let game = before;
  for (const [index, event] of events.entries()) {
    game = {
      ...game,
      turn: "seat" in event ? event.seat : game.turn,
      events: events.slice(0, index + 1),
      state: stateAfter(game, event),
      message: captionOf(event, after),
    };
    const ms = event.type === "round-ended" ? ADMIRING_MS : READING_MS;
    if (game.message) frames.push({ game, ms });
  }
  return frames.slice(0, -1);
}
