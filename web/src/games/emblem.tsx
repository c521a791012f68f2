import type { GameName } from "../api/types";
import { GAMES } from "./registry";

export function Emblem({ name }: { name: GameName }) {
  const { Emblem: Pieces } = GAMES[name];
  return (
    <div class="emblem" aria-hidden="true">
      <Pieces />
    </div>
  );
}
