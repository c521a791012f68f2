import { followHint, hintIn } from "../api/hints";
import { askForHint, quit, quitAsSeen } from "../api/moves";
import type { Game } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Button } from "../parts/button";
import { say } from "../wording";
import type { BoardProps } from "./play";
import {
  isMaker,
  isOnTurn,
  isSearching,
  isStillIn,
  mayStepIn,
  nameOf,
  playsSeat,
  quittingSeat,
} from "./seating";

interface Props extends Pick<BoardProps<Game>, "game" | "can" | "play"> {
  /** Given while a change is being replayed. */
  onSkip?: () => void;
}

/** What every game offers beside its own moves. */
export function Actions({ game, can, play, onSkip }: Props) {
  const player = usePlayer();
  const hint = hintIn(game);
  const isIn = isStillIn(game, player);
  // Between its own turns, a host's screen is only for looking at.
  const hasControls = game.hostId === player?.id ? isOnTurn(game, player) : isIn;
  const isWaiting = game.status === "waiting";
  // A host calls the game off, or removes a team at this screen, with the host's own controls.
  const seat = quittingSeat(game, player);
  const mayQuit = mayStepIn(game, player)
    ? !isWaiting && game.seats[seat]?.playerId === player?.id
    : isWaiting
      ? isMaker(game, player) || (isIn && !!game.previousId && !game.hostId)
      : isIn;

  function giveUp() {
    if (isWaiting) return confirm(say("table.call-it-off")) && play(() => quitAsSeen(game));
    const isShared = game.seats.filter((_, index) => playsSeat(game, index, player)).length > 1;
    if (!isShared) return confirm(say("table.give-up")) && play(() => quit(game));
    const name = nameOf(game, seat);
    return confirm(say("table.give-up-for-name", { name })) && play(() => quitAsSeen(game));
  }

  function help() {
    if (hint) return play(() => followHint(game, hint));
    const isWanted = !game.challenge || confirm(say("table.with-a-hint-this"));
    return isWanted && play(() => askForHint(game));
  }

  return (
    <div class="row actions">
      {hasControls && game.actions.includes("hint") && (
        <Button
          class={hint ? "button hint primary" : "button hint"}
          isOff={!can("hint")}
          onPress={help}
        >
          <span class={hint && "unseen"}>{say("table.hint")}</span>
          <span class={hint ? undefined : "unseen"}>{say("table.play-the-hint")}</span>
        </Button>
      )}
      {mayQuit && !isSearching(game) && (
        <Button isOff={!!onSkip} onPress={giveUp}>
          {isWaiting ? say("table.call-it-off-text") : say("table.give-up-text")}
        </Button>
      )}
      {onSkip && (
        <Button class="button skip-ahead" onPress={onSkip}>
          {say("table.skip-ahead")}
        </Button>
      )}
    </div>
  );
}
