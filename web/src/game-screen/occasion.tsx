import type { Game } from "../api/types";
import { partsOf } from "../games/registry";

/** A banner for a moment that the whole room should notice. Each new one makes its own entrance. */
export function Occasion({ game }: { game: Game }) {
  const words = partsOf(game).occasionOf?.(game);
  if (!words) return null;
  return (
    <p key={words} class="occasion">
      {words}
    </p>
  );
}
