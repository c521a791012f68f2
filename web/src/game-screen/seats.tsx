import type { Game, Schemas } from "../api/types";

import { partsOf } from "../games/registry";
import { usePlayer } from "../hooks/use-browser";
import { say, sayRich, locale } from "../wording";
import { nameOf } from "./seating";

function noteOf({ kind, left, ready, ratingChange }: Schemas["Seat"], game: Game): string {
  const notes = [
    left === "timeout" && say("table.out-of-time"),
    left === "asked" && say("table.gave-up"),
    left === "removed" && say("table.removed"),
    game.status === "waiting" && kind !== "open" && !ready && say("table.yet-to-accept"),
    typeof ratingChange === "number" &&
      say("table.rating-change", {
        change: Math.round(ratingChange)
          .toLocaleString(locale, { signDisplay: "always" })
          .replace("-", "−"),
      }),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** A place card for each seat, with its tally over the series. */
export function Seats({ game }: { game: Game }) {
  const player = usePlayer();
  const isShared = game.seats.length > 1;
  return (
    <ul class="seats" aria-label={say("table.players")}>
      {game.seats.map((seat, index) => {
        if (seat.kind === "open" && game.status !== "waiting") return null;
        const { won, lost, drawn } = seat.scoreboard;
        const name = <bdi>{nameOf(game, index)}</bdi>;
        const note = noteOf(seat, game);
        return (
          <li class={seat.left ? "out" : ""} aria-current={isShared && game.turn === index}>
            <span class="name">
              {isShared && seat.playerId === player?.id ? sayRich("table.you", { name }) : name}
            </span>
            {partsOf(game).holdingOf?.(game, index)}
            {note && <small class="note">{note}</small>}
            <small class="tally">{say("table.tally", { won, lost, drawn })}</small>
          </li>
        );
      })}
    </ul>
  );
}
