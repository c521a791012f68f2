import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import type { Context } from "../engine";
import { toPuzzleCase } from "../../letters/letters";
import { respell } from "../../letters/stored-spellings";
import { masker, positionsOf, type Puzzle } from "../../letters/puzzle";
import { scriptsOf } from "../../letters/scripts";
import { sameAsAny } from "../../letters/solutions";
import { pick } from "../../random";
import { visit, type Work } from "../../work";
import type { Hangman, HangmanState } from "./types";

// An evil game always holds an answer that fits all that it has shown, its script included.
// Before each move, it swaps that answer for one that helps the player least.

export function* dodgeLetter(
  state: HangmanState,
  letter: string,
  context: Context<Hangman>,
): Work<Puzzle> {
  const { puzzle } = state;
  const alphabet = alphabetOf(context.options.language);
  const mask = masker([...puzzle.guessed, letter], alphabet);
  const families = new Map<string, { hits: number; answers: string[] }>();
  yield* visit(yield* fittingAnswers(state, context, alphabet), (answer) => {
    const shown = mask(answer);
    const family = families.get(shown);
    if (family) family.answers.push(answer);
    else
      families.set(shown, {
        hits: positionsOf(letter, answer, alphabet).length,
        answers: [answer],
      });
  });
  const largest = [...families.values()].reduce((best, family) => {
    const lead = family.answers.length - best.answers.length || best.hits - family.hits;
    return lead > 0 ? family : best;
  });
  return { ...puzzle, answer: pick(largest.answers, context.random) };
}

export function* dodgeSolution(
  state: HangmanState,
  text: string,
  context: Context<Hangman>,
): Work<Puzzle> {
  const { puzzle } = state;
  const alphabet = alphabetOf(context.options.language);
  const wrongSolutions = [...puzzle.wrongSolutions, toPuzzleCase(text, alphabet.language)];
  const afterwards = { ...state, puzzle: { ...puzzle, wrongSolutions } };
  const others = yield* fittingAnswers(afterwards, context, alphabet);
  return others.length > 0 ? { ...puzzle, answer: pick(others, context.random) } : puzzle;
}

function* fittingAnswers(
  { puzzle, upcoming, earlierAnswers = [] }: HangmanState,
  { secrets }: Context<Hangman>,
  alphabet: Alphabet,
): Work<string[]> {
  const mask = masker(puzzle.guessed, alphabet);
  const shown = mask(puzzle.answer);
  const isRuledOut = sameAsAny(puzzle.wrongSolutions, alphabet);
  const scripts = scriptsOf(puzzle.answer).join();
  const ofOtherRounds = [...earlierAnswers, ...upcoming.map(({ answer }) => answer)];
  const fits = (answer: string) =>
    answer.length === puzzle.answer.length &&
    mask(answer) === shown &&
    scriptsOf(answer).join() === scripts &&
    !isRuledOut(answer);

  // The held answer counts even if the server's words have changed since the game began.
  const answers = fits(puzzle.answer) ? [puzzle.answer] : [];
  yield* visit(secrets, (entry) => {
    const answer = respell(entry.answer, alphabet.language);
    if (answer !== puzzle.answer && fits(answer) && !ofOtherRounds.includes(answer))
      answers.push(answer);
  });
  return answers;
}
