import { hintIn } from "../../api/hints";
import { mark } from "../../api/moves";
import type { Schemas, TicTacToe } from "../../api/types";
import { Button } from "../../parts/button";
import type { BoardProps } from "../../game-screen/play";
import { say } from "../../wording";
import { Mark } from "./mark";

export function TicTacToeBoard({ game, can, play, actions, children }: BoardProps<TicTacToe>) {
  const { board, winningLine } = game.state;
  const hinted = hintIn(game)?.body;
  return (
    <>
      <div class="grid" role="group" aria-label={say("tic-tac-toe.board")}>
        {board.map((cells, top) =>
          cells.map((cell, left) => {
            const [row, column] = [top + 1, left + 1];
            return (
              <Button
                class={hinted?.row === row && hinted.column === column ? "square hinted" : "square"}
                label={say("tic-tac-toe.square", { row, column, mark: cell ?? "empty" })}
                isOff={cell !== null || !can("move")}
                onPress={() => play(() => mark(game, { row, column }))}
              >
                {cell && <Mark mark={cell} />}
              </Button>
            );
          }),
        )}
        {winningLine && <Line squares={winningLine} />}
      </div>
      {children}
      {actions}
    </>
  );
}

function Line({ squares }: { squares: Schemas["Square"][] }) {
  const points = squares.map(({ row, column }) => `${column - 0.5},${row - 0.5}`);
  return (
    <svg class="winning-line" viewBox="0 0 3 3" aria-hidden="true">
      <polyline points={points.join(" ")} pathLength={1} />
    </svg>
  );
}
