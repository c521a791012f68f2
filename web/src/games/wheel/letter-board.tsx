import type { WheelOfFortune } from "../../api/types";
import { spellOut } from "../../game-screen/clue";

export function LetterBoard({ state: { board, pattern, answer } }: Pick<WheelOfFortune, "state">) {
  // The answer's characters fill the board's cells in order.
  const letters = [...(answer ?? pattern).replaceAll(" ", "")];
  return (
    <div class="letter-board" role="img" aria-label={spellOut(answer ?? pattern)}>
      {board.map((row) => (
        <div>
          {[...row].map((cell) => {
            if (cell === " ") return <span />;
            const letter = letters.shift();
            return letter === "_" ? <span class="lit" /> : <span class="lit turned">{letter}</span>;
          })}
        </div>
      ))}
    </div>
  );
}
