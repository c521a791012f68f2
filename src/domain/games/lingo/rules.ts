import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import type { Context, Step } from "../engine";
import { type Entry, respelled } from "../../entries/entry";
import { isEnglish } from "../../letters/language";
import { characters, HIDDEN, isLetter, toPuzzleCase } from "../../letters/letters";
import { isLatin, refuseOtherScript } from "../../letters/scripts";
import { spellsOutLigatures } from "../../letters/stored-spellings";
import { message } from "../../message";
import { itemAt } from "../../random";
import { type Refusal, refuse } from "../../refusal";
import type { Work } from "../../work";
import { isKnown, poolsOf, stillOpen, suggestibleWords } from "./dictionary";
import { demandsOf } from "./hard-mode";
import { markGuess } from "./marks";
import type { Lingo, LingoOptions, LingoState, LingoView } from "./types";

export function start(entries: readonly Entry[], { options }: Context<Lingo>): Step<Lingo> {
  const {
    answer,
    category,
    clue,
    isBuiltIn = false,
  } = respelled(itemAt(entries, 0), options.language);
  return { state: { answer, category, clue, isBuiltIn, guesses: [] }, events: [], turn: 0 };
}

export function* play(
  before: LingoState,
  seat: number,
  move: Lingo["move"],
  context: Context<Lingo>,
): Work<Step<Lingo> | Refusal> {
  const { language, maxGuesses } = context.options;
  const alphabet = alphabetOf(language);
  const typed = toPuzzleCase(move.word, language);
  const word = spellsOutLigatures(typed, before.answer, alphabet) ? before.answer : typed;
  const [folded, answer] = [alphabet.fold(word), alphabet.fold(before.answer)];
  const refusal = folded === answer ? null : yield* refuseGuess(word, before, context, alphabet);
  if (refusal) return refusal;

  const marks = markGuess(folded, answer);
  const state = { ...before, guesses: [...before.guesses, { word, marks }] };
  const events = [{ type: "word-guessed", seat, word, marks } as const];
  if (folded === answer) return { state, events, leaders: [seat] };
  if (state.guesses.length >= maxGuesses) return { state, events, leaders: [] };
  return { state, events, turn: seat };
}

function* refuseGuess(
  word: string,
  { answer, category, isBuiltIn, guesses }: LingoState,
  { options, lexicon }: Context<Lingo>,
  alphabet: Alphabet,
): Work<Refusal | null> {
  const keys = characters(alphabet.fold(word));
  const { length } = characters(answer);
  if (keys.length !== length) {
    return refuse("wrong-length", message("lingo.wrong-length", { length, typed: keys.length }));
  }
  // Whatever the answer holds may be guessed: see letters/stored-spellings.ts.
  if (!keys.every((key) => isLetter(key) || answer.includes(key)))
    return refuse("not-a-word", message("lingo.only-letters"));
  const otherScript = refuseOtherScript(word, answer);
  if (otherScript) return otherScript;
  if (guesses.some((guess) => alphabet.fold(guess.word) === keys.join(""))) {
    return refuse("already-guessed", message("puzzle.already-guessed", { guess: word }));
  }

  const demands = options.hardMode ? demandsOf(guesses, alphabet) : [];
  const ignored = demands.filter(({ isMetBy }) => !isMetBy(keys)).map(({ wording }) => wording);
  if (ignored.length > 0)
    return refuse("clue-ignored", message("lingo.clue-ignored", { demands: ignored }));

  const needsKnownWord = isBuiltIn || (isEnglish(options.language) && isLatin(answer));
  if (!needsKnownWord) return null;
  if (yield* isKnown(word, poolsOf(options, { category }, lexicon), lexicon.builtIn, alphabet))
    return null;
  // An answer from outside the dictionary can lead hard mode to where no word is left to guess.
  if (demands.length > 0) {
    const dictionary = yield* suggestibleWords(lexicon.builtIn, length);
    if ((yield* stillOpen(dictionary, guesses, demands, alphabet)).length === 0) return null;
  }
  return refuse("not-a-word", message("lingo.not-a-word", { word }));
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
    category: state.category,
    clue: state.clue,
    answer: isOver ? state.answer : null,
  };
}
