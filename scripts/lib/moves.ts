import type { PublicGame } from "../../src/domain/match/public-game";

export interface Move {
  readonly action: string;
  readonly body: object;
}

/** The fields of every game's state that choosing a move, or counting points, looks at. */
export interface State {
  readonly guessedLetters: readonly string[];
  readonly guessesLeft: number;
  readonly pattern: string;
  readonly guesses: readonly { readonly word: string; readonly marks: readonly string[] }[];
  readonly board: readonly (readonly (string | null)[])[];
  readonly banked: readonly number[];
}

export type Game = PublicGame & { readonly message: string; readonly state: State };

const LETTERS = [..."EARIOTNSLCUDPMHGBFYWKVXZJQ"];
const VOWELS = "AEIOU";
const WORDS = ["CRANE", "MOIST", "BULKY", "FUDGE", "WHELP", "VIXEN"];
const CELLS = [4, 0, 2, 1, 6, 3, 7, 5, 8].map((cell) => [Math.floor(cell / 3), cell % 3] as const);

export const pathOf = ({ game, id }: Pick<Game, "game" | "id">) => `/games/${game}/${id}`;

/** A legal move for the seat on turn. Playing these always brings a game to its end. */
export function nextMove({ game, state, actions }: Game): Move {
  if (game === "tic-tac-toe") {
    const [row, column] = CELLS.find(([down, across]) => !state.board[down]?.[across]) ?? [0, 0];
    return { action: "move", body: { row: row + 1, column: column + 1 } };
  }
  if (game === "lingo") return { action: "guess", body: { word: WORDS[state.guesses.length] } };

  const fresh = LETTERS.filter((letter) => !state.guessedLetters.includes(letter));
  if (game === "hangman") return { action: "guess", body: { letter: fresh[0] } };

  const letter = (isVowel: boolean) => fresh.find((one) => VOWELS.includes(one) === isVowel);
  if (actions.includes("guess")) return { action: "guess", body: { letter: letter(false) } };
  if (actions.includes("buy-vowel")) return { action: "buy-vowel", body: { letter: letter(true) } };
  if (actions.includes("spin")) return { action: "spin", body: {} };
  // Only vowels are hidden, and nobody may have the money, so a wrong solution could go round forever.
  return { action: "quit", body: {} };
}
