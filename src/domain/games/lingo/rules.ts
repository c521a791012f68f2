import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import type { Context, Step } from "../engine";
import { isEnglish } from "../../letters/language";
import { characters, isLetter, toPuzzleCase } from "../../letters/letters";
import { isLatin, refuseOtherScript } from "../../letters/scripts";
import { spellsOutLigatures } from "../../letters/stored-spellings";
import { message } from "../../message";
import { type Refusal, refuse } from "../../refusal";
import type { Work } from "../../work";
import { isKnown, poolsOf, stillOpen, suggestibleWords } from "./dictionary";
import { demandsOf } from "./hard-mode";
import { markGuess } from "./marks";
import { endRound, offerSteal } from "./turns";
import type { Lingo, LingoState, WordGuessed } from "./types";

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
  const isRight = folded === answer;
  const shown = isRight ? word : (context.maskOffensive?.(word, before.answer) ?? word);
  const refusal = isRight ? null : yield* refuseGuess({ word, shown }, before, context, alphabet);
  if (refusal) return refusal;

  const marks = markGuess(folded, answer);
  const guess = shown === word ? { word, marks } : { word, masked: shown, marks };
  const state = { ...before, guesses: [...before.guesses, guess] };
  const events: WordGuessed[] = [
    { type: "word-guessed", seat, word: shown, marks, ...(state.steal && { steal: true }) },
  ];
  if (isRight) return endRound(state, seat, events, context);
  const hasGuessLeft = !state.steal && state.guesses.length < maxGuesses;
  return hasGuessLeft ? { state, events, turn: seat } : offerSteal(state, seat, events, context);
}

function* refuseGuess(
  { word, shown }: { word: string; shown: string },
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
    return refuse("already-guessed", message("puzzle.already-guessed", { guess: shown }));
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
  return refuse("not-a-word", message("lingo.not-a-word", { word: shown }));
}
