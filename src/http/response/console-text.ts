import type { PublicGame, PublicSeat, Shown } from "../../domain/match/public-game";
import { labelled, withoutBidi } from "../../domain/phrasing";
import { engineNamed } from "../../domain/games/registry";
import { isolated } from "./direction";
import { paragraphs } from "./layout";

export function gameText({ game, scene }: Shown, url: string): string {
  return paragraphs(
    [withoutBidi(game.message)],
    engineNamed(game.game).text(scene),
    seatLines(game),
    [
      ...presetLines(game),
      ...labelled("Invite", game.invite ?? null),
      ...labelled("Join code", game.joinCode ?? null),
      ...labelled(game.status === "waiting" ? "Waits until" : "Next move due", game.deadline),
      ...labelled("Actions", game.actions.join(", ")),
      `Game: ${url}`,
    ],
  );
}

/** Whoever chose the secret or the seed has the edge, and the others should know. */
function presetLines({ preset, seats, status, hostId }: PublicGame): string[] {
  if (hostId !== null && !seats.some(({ playerId }) => playerId === hostId)) return [];
  const isShared = seats.filter(({ kind, playerId }) => kind === "open" || playerId).length > 1;
  const notice =
    "The maker of this game chose its answer or its seed, and may know what is coming.";
  return preset && isShared && status !== "finished" ? [notice] : [];
}

function seatLines({ game, seats, status }: PublicGame): string[] {
  const tally = ({ scoreboard: { won, lost, drawn } }: PublicSeat) =>
    `${won} won, ${lost} lost, ${drawn} drawn`;
  if (seats.length === 1)
    return status === "finished" ? seats.map((seat) => `Tally: ${tally(seat)}`) : [];
  return seats.map((seat, index) => {
    const label = `${engineNamed(game).seatName?.(index) ?? index}: ${isolated(seat.name ?? seat.kind)}`;
    const isOver = status === "finished" && seat.kind !== "open";
    return isOver ? `${label} (${tally(seat)}${ratingNote(seat)})` : label;
  });
}

function ratingNote({ ratingChange }: PublicSeat): string {
  return ratingChange === null ? "" : `; rating ${ratingChange < 0 ? "" : "+"}${ratingChange}`;
}
