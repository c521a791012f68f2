import type { GameTypes, Scene } from "../../domain/games/engine";
import { whoIs } from "../../domain/games/who";
import { type Message, message } from "../../domain/message";
import type { Say } from "../say";

// What every game with rounds says of them. A game of one round doesn't count it.

export function narrateRoundStart(round: number, { options }: Scene<GameTypes>): Message[] {
  const { rounds = 1 } = options;
  return rounds > 1 ? [message("game.round", { round, rounds })] : [];
}

export function roundLine(round: number, { options }: Scene<GameTypes>, say: Say): string[] {
  const { rounds = 1 } = options;
  return rounds > 1 ? [say("text.round", { round, rounds })] : [];
}

/** How a game came out that no one seat has won. */
export function sharedVerdict(scene: Scene<GameTypes>): Message {
  const { results } = scene;
  if (results.length === 1) return message("game.lost-alone");
  if (!results.includes("drawn")) return message("game.nobody-wins");
  if (!results.includes("lost")) return message("game.draw");
  const names = results.flatMap((result, seat) =>
    result === "drawn" ? [whoIs(seat, scene).name] : [],
  );
  return message("game.tie", { names });
}
