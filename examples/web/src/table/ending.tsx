import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { Button } from "../parts/button";
import { nameOf } from "./seating";

function verdictOf(game: Game): string {
  const results = game.seats.map((seat) => seat.result);
  if (!results.some(Boolean)) return "Called off";
  if (results.includes("drawn")) return "A draw";
  if (!results.includes("won")) return "Not this time";
  return results.length === 1 ? "Well played!" : `${nameOf(game, results.indexOf("won"))} wins!`;
}

export function Ending({ game, onRematch }: { game: Game; onRematch?: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that had the focus is gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <section class="ending">
      <h2 ref={heading} tabIndex={-1}>
        {verdictOf(game)}
      </h2>
      <div class="row">
        {onRematch && (
          <Button class="button primary" onPress={onRematch}>
            {game.rematchId ? "Join the rematch" : "Rematch"}
          </Button>
        )}
        <a class="button" href="#/">
          Another game
        </a>
      </div>
    </section>
  );
}
