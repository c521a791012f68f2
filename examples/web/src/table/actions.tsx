import { followHint, hintIn } from "../api/hints";
import { askForHint, quit } from "../api/moves";
import type { Game } from "../api/types";
import { Button } from "../parts/button";
import type { BoardProps } from "./play";

interface Props extends Omit<BoardProps<Game>, "children"> {
  /** Given while a change is being replayed. */
  onSkip?: () => void;
}

/** What every game offers beside its own moves. */
export function Actions({ game, can, play, onSkip }: Props) {
  const hint = hintIn(game);
  const help = () => play(() => (hint ? followHint(game, hint) : askForHint(game)));
  const leave = game.status === "waiting" ? "Call it off" : "Give up";
  return (
    <div class="row actions">
      {game.actions.includes("hint") && (
        <Button class={hint ? "button primary" : "button"} isOff={!can("hint")} onPress={help}>
          {hint ? "Play the hint" : "Hint"}
        </Button>
      )}
      <Button isOff={!can("quit")} onPress={() => confirm(`${leave}?`) && play(() => quit(game))}>
        {leave}
      </Button>
      {onSkip && <Button onPress={onSkip}>Skip ahead</Button>}
    </div>
  );
}
