import type { GameTypes, Scene } from "../../domain/games/engine";
import type { Message } from "../../domain/message";
import type { Say } from "../say";

/** A result to post where others may still play the puzzle. It holds no guess, answer or name. */
export interface ShareText {
  readonly score: string;
  /** Rows of emoji. */
  readonly grid: readonly string[];
}

/** All that a person reads about one game. It gets the scene, which holds no secret. */
export interface GameWording<Game extends GameTypes = GameTypes> {
  readonly rules: Message;
  /** The rules of this one game, where its seats or options change them. */
  rulesOf?(scene: Scene<Game>): Message[];
  /** The sentences that tell of an event. There may be none. */
  narrate(event: Game["event"], scene: Scene<Game>): Message[];
  /** How a finished game came out. `isFollowed` if another sentence comes after it. */
  verdict(scene: Scene<Game>, isFollowed: boolean): Message;
  /** The board as a console shows it, a line at a time. */
  text(scene: Scene<Game>, say: Say): string[];
  /** The board as an SVG document. */
  picture(scene: Scene<Game>, say: Say, theme?: string): string;
  /** For a finished word game. `events` are all of its own. */
  share?(scene: Scene<Game>, say: Say, events: readonly Game["event"][]): ShareText;
}
