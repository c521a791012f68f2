import type { Game } from "../api/types";
import { dollars } from "../games/wheel/commentary";
import { nameOf } from "./seating";

/** A place card for each seat, with its tally over the series. */
export function Seats({ game }: { game: Game }) {
  return (
    <ul class="seats" aria-label="Players">
      {game.seats.map(({ scoreboard: { won, lost, drawn } }, seat) => (
        <li aria-current={game.seats.length > 1 && game.turn === seat}>
          <bdi class="name">{nameOf(game, seat)}</bdi>
          <Holding game={game} seat={seat} />
          <small class="tally">
            {won} won · {lost} lost{drawn > 0 && ` · ${drawn} drawn`}
          </small>
        </li>
      ))}
    </ul>
  );
}

function Holding({ game, seat }: { game: Game; seat: number }) {
  if (game.game === "tic-tac-toe") return <b>{seat === 0 ? "X" : "O"}</b>;
  if (game.game !== "wheel-of-fortune") return null;
  const [winnings = 0, banked = 0] = [game.state.winnings[seat], game.state.banked[seat]];
  if (game.status === "finished") return <b>{dollars(banked)}</b>;
  return (
    <>
      <b>{dollars(winnings)}</b>
      {banked > 0 && <small>{dollars(banked)} banked</small>}
    </>
  );
}
