import type { components } from "./schema.generated";

export type Schemas = components["schemas"];

/** One of the four games. Checking `game.game` narrows its state, events and options. */
export type Game = Schemas["AnyGame"];
export type GameName = Schemas["GameName"];
export type Hangman = Schemas["HangmanGame"];
export type WheelOfFortune = Schemas["WheelOfFortuneGame"];
export type TicTacToe = Schemas["TicTacToeGame"];
export type Lingo = Schemas["LingoGame"];
