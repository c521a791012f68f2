import { followHint, hintIn } from "../api/hints";
import { askForHint, quit } from "../api/moves";
import type { Game } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Button } from "../parts/button";
import type { BoardProps } from "./play";
import { isHosting, isMaker, isOnTurn, isSearching, isStillIn } from "./seating";

interface Props extends Pick<BoardProps<Game>, "game" | "can" | "play"> {
  /** Given while a change is being replayed. */
  onSkip?: () => void;
}

/** What every game offers beside its own moves. */
export function Actions({ game, can, play, onSkip }: Props) {
  const player = usePlayer();
  const hint = hintIn(game);
  const isIn = isStillIn(game, player);
  const isWaiting = game.status === "waiting";
  const isHost = isHosting(game, player);
  const mayQuit = isWaiting ? isMaker(game, player) || (isIn && !!game.previousId) : isIn || isHost;
  const leave = isWaiting || (isHost && !isOnTurn(game, player)) ? "Call it off" : "Give up";

  function help() {
    if (hint) return play(() => followHint(game, hint));
    const isWanted =
      !game.challenge || confirm("With a hint, this word earns no points. Take one?");
    return isWanted && play(() => askForHint(game));
  }

  return (
    <div class="row actions">
      {isIn && game.actions.includes("hint") && (
        <Button class={hint ? "button primary" : "button"} isOff={!can("hint")} onPress={help}>
          {hint ? "Play the hint" : "Hint"}
        </Button>
      )}
      {mayQuit && !isSearching(game) && (
        <Button isOff={!!onSkip} onPress={() => confirm(`${leave}?`) && play(() => quit(game))}>
          {leave}
        </Button>
      )}
      {onSkip && <Button onPress={onSkip}>Skip ahead</Button>}
    </div>
  );
}
