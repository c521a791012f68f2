import type { PublicGame, PublicSeat, Shown } from "../../domain/match/public-game";
import { labelled, withoutBidi } from "../../domain/phrasing";
import { engineNamed } from "../../domain/games/registry";
import type { Ranking } from "../../services/scores/leaderboards";
import type { Page } from "../../services/support/paging";
import type { Played, Scoreboard } from "../../services/scores/scoreboards";
import { isolated } from "./direction";

type Cell = string | number;

const TALLY_HEADINGS = ["Played", "Won", "Lost", "Drawn"];
const tallyCells = ({ played, won, lost, drawn }: Played) => [played, won, lost, drawn];

function paragraphs(...blocks: readonly (readonly string[])[]): string {
  const written = blocks.filter((lines) => lines.length > 0);
  return `${written.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const all = [headings, ...rows];
  const widthOf = (cell: Cell) => withoutBidi(String(cell)).length;
  const widths = headings.map((_, column) =>
    Math.max(...all.map((row) => widthOf(row[column] ?? ""))),
  );
  function pad(cell: Cell, column: number): string {
    const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return typeof cell === "number" ? `${padding}${cell}` : isolated(cell) + padding;
  }
  return all.map((row) => row.map(pad).join("  ").trimEnd());
}

export function gameText({ game, scene }: Shown, url: string): string {
  return paragraphs(
    [withoutBidi(game.message)],
    engineNamed(game.game).text(scene),
    seatLines(game),
    [
      ...presetLines(game),
      ...labelled("Invite", game.invite ?? null),
      ...labelled("Next move due", game.deadline),
      ...labelled("Actions", game.actions.join(", ")),
      `Game: ${url}`,
    ],
  );
}

/** Whoever chose the secret or the seed has the edge, and the others should know. */
function presetLines({ preset, seats, status }: PublicGame): string[] {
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
    return status === "finished" ? `${label} (${tally(seat)})` : label;
  });
}

export function scoreboardText({ total, games }: Scoreboard): string {
  const rows = Object.entries(games).map(([name, score]) => {
    return [
      engineNamed(name).title,
      ...tallyCells(score),
      score.points,
      score.currentStreak,
      score.bestStreak,
    ];
  });
  const headings = ["Game", ...TALLY_HEADINGS, "Points", "Streak", "Best streak"];
  return paragraphs(table(headings, [...rows, ["Total", ...tallyCells(total)]]));
}

export function leaderboardText({ items, nextCursor }: Page<Ranking>): string {
  if (items.length === 0) return "Nobody has a ranked result yet.\n";
  const rows = items.map((item) => [item.rank, item.name, item.points, ...tallyCells(item)]);
  return paragraphs(
    table(["Rank", "Name", "Points", ...TALLY_HEADINGS], rows),
    labelled("Next page", nextCursor && `cursor=${nextCursor}`),
  );
}
