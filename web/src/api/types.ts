import type { components } from "./schema.generated";

export type Schemas = components["schemas"];

/** One of the four games. Checking `game.game` narrows its state, events and options. */
export type Game = Schemas["AnyGame"];
export type GameName = Schemas["GameName"];
export type Hangman = Schemas["HangmanGame"];
export type WheelOfFortune = Schemas["WheelOfFortuneGame"];
export type TicTacToe = Schemas["TicTacToeGame"];
export type Lingo = Schemas["LingoGame"];
export type WordGame = Exclude<Game, TicTacToe>;
export type WordGameName = Exclude<GameName, "tic-tac-toe">;
export type Group = Schemas["Group"];
export type Challenge = Schemas["Challenge"];

export interface Requests {
  hangman: Schemas["HangmanRequest"];
  "wheel-of-fortune": Schemas["WheelOfFortuneRequest"];
  "tic-tac-toe": Schemas["TicTacToeRequest"];
  lingo: Schemas["LingoRequest"];
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}
