import type { Game } from "../api/types";
import { HangmanBoard } from "../games/hangman/board";
import { LingoBoard } from "../games/lingo/board";
import { TicTacToeBoard } from "../games/tic-tac-toe/board";
import { WheelBoard } from "../games/wheel/board";
import type { BoardProps } from "./play";

interface Props extends Omit<BoardProps<Game>, "playInOrder"> {
  playInOrder<Played extends Game>(
    name: string,
    move: (game: Played) => Promise<Game>,
  ): Promise<boolean>;
}

export function Board({ game, ...rest }: Props) {
  switch (game.game) {
    case "hangman":
      return <HangmanBoard game={game} {...rest} />;
    case "wheel-of-fortune":
      return <WheelBoard game={game} {...rest} />;
    case "tic-tac-toe":
      return <TicTacToeBoard game={game} {...rest} />;
    case "lingo":
      return <LingoBoard game={game} {...rest} />;
  }
}
