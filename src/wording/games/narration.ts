import type { GameEvent, GameTypes, Scene, SharedOptions } from "../../domain/games/engine";
import { engineNamed, titleOf } from "../../domain/games/registry";
import { whoIs } from "../../domain/games/who";
import { bareLanguage, ENGLISH, isEnglish } from "../../domain/letters/language";
import { withoutBidi } from "../../domain/letters/letters";
import type { MatchEvent, VersionedEvent } from "../../domain/match/match";
import type { Shown } from "../../domain/match/public-game";
import { type Message, message } from "../../domain/message";
import type { Say } from "../say";
import { wordingOf } from "./registry";

const MATCH_EVENT_TYPES: ReadonlySet<string> = new Set<MatchEvent["type"]>([
  "game-started",
  "game-ended",
  "joined",
  "left",
  "started",
  "timed-out",
  "skipped",
  "puzzles-set",
  "quit",
  "rematch-made",
  "hint",
]);

const isMatchEvent = (event: GameEvent): event is MatchEvent => MATCH_EVENT_TYPES.has(event.type);

/** A game as it is sent to one reader: with its `message`, and with its hints' reasons in words. */
export function gameInWords(shown: Shown, say: Say) {
  const { id, game, status, version, events } = shown.game;
  // Not a spread, which Node 20 makes slow when more fields follow it.
  return Object.assign({ id, game, status, version, message: narrate(shown, say) }, shown.game, {
    events: eventsInWords(events, say),
  });
}

export function eventsInWords(events: readonly VersionedEvent[], say: Say): VersionedEvent[] {
  return events.map((event) =>
    isMatchEvent(event) && event.type === "hint" ? { ...event, reason: say(event.reason) } : event,
  );
}

/** Tells what happened in the latest version. */
export function narrate({ game: { game, status }, scene, latestEvents }: Shown, say: Say): string {
  const sentences = latestEvents.flatMap((event) =>
    isMatchEvent(event) ? narrateShared(event, game, scene) : wordingOf(game).narrate(event, scene),
  );
  if (status === "waiting") sentences.push(message("game.waiting"));
  return withoutBidi(sentences.map((sentence) => say(sentence)).join(" "));
}

function narrateShared(event: MatchEvent, game: string, scene: Scene<GameTypes>): Message[] {
  const wording = wordingOf(game);
  const who = (seat: number) => whoIs(seat, scene, engineNamed(game).markOf);
  const ending = (isFollowed: boolean) =>
    scene.isCalledOff ? message("game.called-off") : wording.verdict(scene, isFollowed);
  switch (event.type) {
    case "game-started":
      return wording.rulesOf?.(scene) ?? [wording.rules];
    case "game-ended":
      return [ending(false)];
    case "joined":
      return [message("game.joined", who(event.seat))];
    case "started":
      return [message("game.begun")];
    case "left":
      return [message("game.seat-open")];
    case "timed-out":
      return [message("game.out-of-time", who(event.seat))];
    case "skipped":
      return [message("game.skipped", who(event.seat))];
    case "puzzles-set":
      return [message("game.puzzles-set")];
    case "quit":
      if (event.reason === "removed") return [message("game.removed", who(event.seat))];
      return [
        message(event.reason === "timeout" ? "game.out-of-time" : "game.quit", who(event.seat)),
      ];
    case "rematch-made":
      return [ending(true), message("game.rematch-made")];
    case "hint":
      return [event.reason];
  }
}

/** Each language has its own puzzle, so friends need to see whether they had the same one. */
function dailyEdition({ daily, language = ENGLISH }: SharedOptions): string | undefined {
  return !daily || isEnglish(language) ? daily : `${daily} (${bareLanguage(language)})`;
}

/** A few lines about a finished word game that give nothing away. The game has all its events. */
export function shareText({ game, scene }: Shown, say: Say, puzzleNumber?: number): string {
  const ownEvents = game.events.filter((event) => !isMatchEvent(event));
  const shared = wordingOf(game.game).share?.(scene, say, ownEvents);
  if (!shared) throw new Error(`${game.game} is not a word game`);
  const edition = puzzleNumber ? `#${puzzleNumber}` : dailyEdition(scene.options);
  const heading = ["Parlor", say(titleOf(game.game)), edition].filter(Boolean).join(" ");
  const hints = game.events.filter(({ type }) => type === "hint").length;
  const score = say("share.score", { score: shared.score, hints });
  return [heading, score, ...shared.grid].map((line) => `${line}\n`).join("");
}
