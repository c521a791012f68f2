import type { Alphabet } from "./alphabet";
import type { Entry } from "../entries/entry";
import type { MaskOffensive } from "../entries/lexicon";
import { characters, countLetters, HIDDEN, isLetter, tidy, toPuzzleCase } from "./letters";
import { ligatureFor } from "./stored-spellings";
import { message } from "../message";
import { type Refusal, refuse } from "../refusal";
import { refuseOtherScript } from "./scripts";
import { sameAsAny } from "./solutions";

/** An answer that is uncovered letter by letter, as in Hangman and on the wheel. */
export interface Puzzle extends Entry {
  /** In their base form and in alphabetical order. */
  readonly guessed: readonly string[];
  readonly wrongSolutions: readonly string[];
  readonly isSolved: boolean;
}

export interface PuzzleView {
  readonly pattern: string;
  readonly guessedLetters: readonly string[];
  readonly missedLetters: readonly string[];
  readonly category: string | null;
  readonly clue: string | null;
  readonly answer: string | null;
}

export interface SolveTried {
  readonly type: "solve-tried";
  readonly seat: number;
  readonly text: string;
  readonly correct: boolean;
}

/** What is shown until play begins. */
export const NO_PUZZLE: PuzzleView = {
  pattern: "",
  guessedLetters: [],
  missedLetters: [],
  category: null,
  clue: null,
  answer: null,
};

const WRONG_SOLUTIONS_KEPT = 25;

export function makePuzzle({ answer, category, clue }: Entry): Puzzle {
  return { answer, category, clue, guessed: [], wrongSolutions: [], isSolved: false };
}

/** Makes the function that hides what is not guessed yet. It is quick to call on many answers. */
export function masker(guessed: readonly string[], alphabet: Alphabet): (answer: string) => string {
  const shown = guessed.map((letter) => alphabet.key(letter));
  const cells = new Map<string, string>();
  const cellOf = (character: string) => {
    const isHidden = isLetter(character) && !shown.includes(alphabet.key(character));
    const cell = isHidden ? HIDDEN : character;
    cells.set(character, cell);
    return cell;
  };
  return (answer) => {
    let pattern = "";
    for (const character of answer) pattern += cells.get(character) ?? cellOf(character);
    return pattern;
  };
}

export function patternOf(puzzle: Puzzle, alphabet: Alphabet): string {
  return puzzle.isSolved ? puzzle.answer : masker(puzzle.guessed, alphabet)(puzzle.answer);
}

export function positionsOf(letter: string, answer: string, alphabet: Alphabet): number[] {
  const wanted = alphabet.key(letter);
  const keys = characters(alphabet.fold(answer));
  return keys.map((_, at) => at).filter((at) => keys[at] === wanted);
}

/** The base form of the one letter that a player typed, if the answer could have it. */
export function parseLetter(input: string, alphabet: Alphabet, answer: string): string | Refusal {
  const letter = toPuzzleCase(input, alphabet.language);
  if (isLetter(letter)) return refuseOtherScript(letter, answer) ?? alphabet.base(letter);
  const typed = tidy(input);
  if (isLetter(typed)) {
    const ligature = ligatureFor(letter, answer, alphabet.language);
    if (ligature) return alphabet.key(ligature);
    return refuse(
      "not-a-letter",
      message("puzzle.ligature", { typed, letters: characters(letter) }),
    );
  }
  const isSeveral = characters(typed).filter(isLetter).length > 1;
  return refuse(
    "not-a-letter",
    message(isSeveral ? "puzzle.several-letters" : "puzzle.not-a-letter"),
  );
}

export function refuseRepeat(puzzle: Puzzle, letter: string, alphabet: Alphabet): Refusal | null {
  const isRepeat = puzzle.guessed.some((known) => alphabet.key(known) === alphabet.key(letter));
  return isRepeat
    ? refuse("already-guessed", message("puzzle.already-guessed", { guess: letter }))
    : null;
}

export function addGuess(puzzle: Puzzle, letter: string, alphabet: Alphabet): Puzzle {
  const guessed = alphabet.sort([...puzzle.guessed, letter]);
  return {
    ...puzzle,
    guessed,
    isSolved: !masker(guessed, alphabet)(puzzle.answer).includes(HIDDEN),
  };
}

/** Refuses a solution that could be no puzzle's answer. */
export function refuseBlank(puzzle: Puzzle, input: string, alphabet: Alphabet): Refusal | null {
  const text = toPuzzleCase(input, alphabet.language);
  if (countLetters(text) > 0 || solves(text, puzzle, alphabet)) return null;
  return refuse("not-a-word", message("puzzle.blank-solution"));
}

export function refuseRepeatedSolution(
  puzzle: Puzzle,
  input: string,
  alphabet: Alphabet,
  maskOffensive?: MaskOffensive,
): Refusal | null {
  const text = toPuzzleCase(input, alphabet.language);
  // MÜTZE is the same as a wrong MUTZE, and yet it solves MUETZE.
  if (!sameAsAny(puzzle.wrongSolutions, alphabet)(text) || solves(text, puzzle, alphabet))
    return null;
  const shown = maskOffensive?.(text, puzzle.answer) ?? text;
  return refuse("already-guessed", message("puzzle.already-tried", { text: shown }));
}

function solves(text: string, { answer }: Puzzle, alphabet: Alphabet): boolean {
  return sameAsAny([answer], alphabet)(text);
}

export function trySolution(
  puzzle: Puzzle,
  seat: number,
  input: string,
  alphabet: Alphabet,
  maskOffensive?: MaskOffensive,
): { puzzle: Puzzle; event: SolveTried } {
  const text = toPuzzleCase(input, alphabet.language);
  const correct = solves(text, puzzle, alphabet);
  const wrongSolutions = [...puzzle.wrongSolutions, text].slice(-WRONG_SOLUTIONS_KEPT);
  const shown = correct || !maskOffensive ? text : maskOffensive(text, puzzle.answer);
  return {
    puzzle: correct ? { ...puzzle, isSolved: true } : { ...puzzle, wrongSolutions },
    event: { type: "solve-tried", seat, text: shown, correct },
  };
}

export function viewPuzzle(puzzle: Puzzle, alphabet: Alphabet, isOver: boolean): PuzzleView {
  const folded = alphabet.fold(puzzle.answer);
  return {
    pattern: patternOf(puzzle, alphabet),
    guessedLetters: puzzle.guessed,
    missedLetters: puzzle.guessed.filter((letter) => !folded.includes(alphabet.key(letter))),
    category: puzzle.category,
    clue: puzzle.clue,
    answer: isOver ? puzzle.answer : null,
  };
}
