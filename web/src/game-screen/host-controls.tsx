import { cancel, remove, skipTurn } from "../api/moves";
import type { Game } from "../api/types";
import { partsOf } from "../games/registry";
import { usePlayer } from "../hooks/use-browser";
import { Button } from "../parts/button";
import { say } from "../wording";
import type { BoardProps } from "./play";
import { mayStepIn, nameOf } from "./seating";

/**
 * What keeps a party going. Each request says whom it means, so it does the same if the turn passes
 * while its question is open. `game` is the newest, even while an older one is being replayed.
 */
export function HostControls({ game, play }: Pick<BoardProps<Game>, "game" | "play">) {
  const player = usePlayer();
  if (game.status === "finished" || !mayStepIn(game, player)) return null;
  const isActive = game.status === "active";
  const staying = [...game.seats.entries()].filter(
    ([, seat]) => seat.kind !== "open" && !seat.left,
  );
  const turn = isActive && staying.length > 1 && !partsOf(game).fixedSeats ? game.turn : null;
  // Until play begins, the invitation lists the guests.
  const removable = staying.filter(([, { playerId }]) => isActive && playerId !== player?.id);
  return (
    <div class="row host-controls" role="group" aria-label={say("table.for-the-host")}>
      {turn !== null && (
        <Button onPress={() => play(() => skipTurn(game))}>
          {say("table.skip-name", { name: nameOf(game, turn) })}
        </Button>
      )}
      {removable.map(([seat]) => {
        const name = nameOf(game, seat);
        const ask = () =>
          confirm(say("table.remove-name-from-the", { name })) && play(() => remove(game, seat));
        return (
          <Button key={seat} onPress={ask}>
            {say("table.remove-name", { name })}
          </Button>
        );
      })}
      <Button onPress={() => confirm(say("table.call-it-off")) && play(() => cancel(game))}>
        {say("table.call-it-off-text")}
      </Button>
    </div>
  );
}
