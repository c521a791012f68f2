import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import { characters } from "../../letters/letters";
import {
  addGuess,
  parseLetter,
  patternOf,
  positionsOf,
  type Puzzle,
  refuseBlank,
  refuseRepeat,
  trySolution,
} from "../../letters/puzzle";
import { message } from "../../message";
import { isRefusal, refuse } from "../../refusal";
import { layOut } from "./board";
import { BONUS_LETTERS, breakOff, winBonus } from "./rounds";
import type { Bonus, LettersPicked, Outcome, WheelContext, WheelMove, WheelState } from "./types";
import { isVowel } from "./vowels";

export const CONSONANTS_TO_PICK = 3;
const TRIES = 3;

export function playBonus(
  state: WheelState,
  { seat, triesLeft }: Bonus,
  move: WheelMove,
  context: WheelContext,
): Outcome {
  if (triesLeft === null) {
    return move.action === "pick"
      ? pickLetters(state, seat, move.letters, context)
      : refuse("action-not-allowed", message("wheel.pick-first"));
  }
  if (move.action !== "solve") return refuse("action-not-allowed", message("wheel.only-solve"));

  const alphabet = alphabetOf(context.options.language);
  const blank = refuseBlank(state.puzzle, move.answer, alphabet);
  if (blank) return blank;
  const { puzzle, event } = trySolution(
    state.puzzle,
    seat,
    move.answer,
    alphabet,
    context.maskOffensive,
  );
  const tried = { ...state, puzzle, bonus: { seat, triesLeft: triesLeft - 1 } };
  if (event.correct) return winBonus(tried, seat, [event], context);
  return triesLeft > 1
    ? { state: tried, events: [event], turn: seat }
    : breakOff(tried, [], [event]);
}

function pickLetters(
  before: WheelState,
  seat: number,
  typed: string | readonly string[],
  context: WheelContext,
): Outcome {
  const alphabet = alphabetOf(context.options.language);
  const letters = parsePick(typed, before.puzzle, alphabet);
  if (!letters) return refuse("bad-pick", message("wheel.bad-pick", { given: BONUS_LETTERS }));

  const puzzle = letters.reduce((so, letter) => addGuess(so, letter, alphabet), before.puzzle);
  const positions = letters
    .flatMap((letter) => positionsOf(letter, puzzle.answer, alphabet))
    .sort((one, other) => one - other);
  const pattern = patternOf(puzzle, alphabet);
  const state = { ...before, puzzle, bonus: { seat, triesLeft: TRIES } };
  const events: LettersPicked[] = [
    { type: "letters-picked", seat, letters, positions, pattern, board: layOut(pattern) },
  ];
  return puzzle.isSolved ? winBonus(state, seat, events, context) : { state, events, turn: seat };
}

/** Three new consonants and a new vowel, in any order. Null for anything else. */
function parsePick(
  typed: string | readonly string[],
  puzzle: Puzzle,
  alphabet: Alphabet,
): string[] | null {
  const inputs =
    typeof typed === "string" ? characters(typed.normalize("NFC").replace(/[\s,]/g, "")) : typed;
  if (inputs.length !== CONSONANTS_TO_PICK + 1) return null;
  const letters: string[] = [];
  for (const input of inputs) {
    const letter = parseLetter(input, alphabet, puzzle.answer);
    const guessed = [...puzzle.guessed, ...letters];
    if (isRefusal(letter) || refuseRepeat({ ...puzzle, guessed }, letter, alphabet)) return null;
    letters.push(letter);
  }
  return letters.filter((letter) => isVowel(letter, alphabet)).length === 1 ? letters : null;
}
