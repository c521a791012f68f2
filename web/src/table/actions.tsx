import { followHint, hintIn } from "../api/hints";
import { askForHint, quit } from "../api/moves";
import type { Game } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Button } from "../parts/button";
import { say } from "../wording";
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
  const isCallingOff = isWaiting || (isHost && !isOnTurn(game, player));

  function help() {
    if (hint) return play(() => followHint(game, hint));
    const isWanted = !game.challenge || confirm(say("table.with-a-hint-this"));
    return isWanted && play(() => askForHint(game));
  }

  return (
    <div class="row actions">
      {isIn && game.actions.includes("hint") && (
        <Button class={hint ? "button primary" : "button"} isOff={!can("hint")} onPress={help}>
          {hint ? say("table.play-the-hint") : say("table.hint")}
        </Button>
      )}
      {mayQuit && !isSearching(game) && (
        <Button
          isOff={!!onSkip}
          onPress={() =>
            confirm(isCallingOff ? say("table.call-it-off") : say("table.give-up")) &&
            play(() => quit(game))
          }
        >
          {isCallingOff ? say("table.call-it-off-text") : say("table.give-up-text")}
        </Button>
      )}
      {onSkip && <Button onPress={onSkip}>{say("table.skip-ahead")}</Button>}
    </div>
  );
}
