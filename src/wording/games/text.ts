import { engineNamed } from "../../domain/games/registry";
import { seatLabel } from "../../domain/games/who";
import { withoutBidi } from "../../domain/letters/letters";
import type { PublicGame, Shown } from "../../domain/match/public-game";
import { isolated } from "../direction";
import type { Say } from "../say";
import { narrate } from "./narration";
import { wordingOf } from "./registry";

/** A game as a console shows it: paragraphs of lines, of which some may be empty. */
export function gameText(shown: Shown, url: string, say: Say): string[][] {
  const { game, scene } = shown;
  const { invite, joinCode, deadline, actions, status } = game;
  const deadlineKey = status === "waiting" ? "text.waits-until" : "text.move-due";
  return [
    [narrate(shown, say)],
    wordingOf(game.game).text(scene, say).map(withoutBidi),
    seatLines(game, say),
    [
      ...(hasUnfairEdge(game) ? [say("text.preset")] : []),
      ...(invite ? [say("text.invite", { invite })] : []),
      ...(joinCode ? [say("text.join-code", { joinCode })] : []),
      ...(deadline ? [say(deadlineKey, { deadline })] : []),
      ...(actions.length > 0 ? [say("text.actions", { actions })] : []),
      say("text.game", { url }),
    ],
  ];
}

/** Whether someone who chose the answer or the seed is playing against others, who should know. */
function hasUnfairEdge({ preset, seats, status, hostId }: PublicGame): boolean {
  if (hostId !== null && !seats.some(({ playerId }) => playerId === hostId)) return false;
  const isShared = seats.filter(({ kind, playerId }) => kind === "open" || playerId).length > 1;
  return preset && isShared && status !== "finished";
}

function seatLines({ game, seats, status }: PublicGame, say: Say): string[] {
  const isOver = status === "finished";
  if (seats.length === 1) {
    return isOver ? seats.map(({ scoreboard }) => say("text.tally", scoreboard)) : [];
  }
  return seats.map(({ name, kind, scoreboard, ratingChange }, index) => {
    const seat = {
      label: seatLabel(index, engineNamed(game).markOf),
      name: name === null ? say("text.nameless", { kind }) : isolated(name),
    };
    if (!isOver || kind === "open") return say("text.seat", seat);
    if (ratingChange === null) return say("text.seat-tally", { ...seat, ...scoreboard });
    const change = `${ratingChange < 0 ? "" : "+"}${ratingChange}`;
    return say("text.seat-rating", { ...seat, ...scoreboard, change });
  });
}
