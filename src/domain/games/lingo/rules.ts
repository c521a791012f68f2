import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import type { Context, Step } from "../engine";
import type { Entry } from "../../entries/entry";
import { isEnglish } from "../../letters/language";
import { characters, HIDDEN, isLetter, toPuzzleCase } from "../../letters/letters";
import { itemAt } from "../../random";
import { type Refusal, refuse } from "../../refusal";
import type { Vocabulary } from "../../entries/vocabulary";
import { select, type Work } from "../../work";
import { markGuess } from "./marks";
import type { Lingo, LingoOptions, LingoState, LingoView } from "./types";

export function start(entries: readonly Entry[]): Step<Lingo> {
  return { state: { answer: itemAt(entries, 0).answer, guesses: [] }, events: [], turn: 0 };
}

export function* play(
  { answer, guesses }: LingoState,
  seat: number,
  move: Lingo["move"],
  { options, vocabulary }: Context<Lingo>,
): Work<Step<Lingo> | Refusal> {
  const alphabet = alphabetOf(options.language);
  const word = toPuzzleCase(move.word, options.language);
  const letters = characters(word);
  if (letters.length !== options.length) {
    return refuse(
      "wrong-length",
      `Guess a word of ${options.length} letters, not ${letters.length}.`,
    );
  }
  if (!letters.every(isLetter)) return refuse("not-a-word", "A guess may hold only letters.");

  const folded = alphabet.fold(word);
  if (guesses.some((guess) => alphabet.fold(guess.word) === folded)) {
    return refuse("already-guessed", `You already guessed ${word}, try again.`);
  }
  const isAnswer = folded === alphabet.fold(answer);
  if (!isAnswer && isEnglish(options.language) && !(yield* isKnown(folded, vocabulary, alphabet))) {
    return refuse("not-a-word", `${word} is not in the dictionary, try again.`);
  }

  const marks = markGuess(folded, alphabet.fold(answer));
  const state = { answer, guesses: [...guesses, { word, marks }] };
  const events = [{ type: "word-guessed", seat, word, marks } as const];
  if (isAnswer) return { state, events, leaders: [seat] };
  if (state.guesses.length >= options.maxGuesses) return { state, events, leaders: [] };
  return { state, events, turn: seat };
}

function* isKnown(
  folded: string,
  { builtIn, list }: Vocabulary,
  alphabet: Alphabet,
): Work<boolean> {
  if (builtIn.dictionary(characters(folded).length).has(folded)) return true;
  const listed = yield* select(list ?? [], ({ answer }) => alphabet.fold(answer) === folded);
  return listed.length > 0;
}

export function view(state: LingoState, options: LingoOptions, isOver: boolean): LingoView {
  const isShown = (at: number) =>
    (at === 0 && options.firstLetter) || state.guesses.some(({ marks }) => marks[at] === "correct");
  return {
    pattern: characters(state.answer)
      .map((letter, at) => (isShown(at) ? letter : HIDDEN))
      .join(""),
    guesses: state.guesses,
    guessesLeft: options.maxGuesses - state.guesses.length,
    answer: isOver ? state.answer : null,
  };
}
