import type { Scene } from "../engine";
import { characters, HIDDEN } from "../../letters/letters";
import { count, labelled, withoutBidi } from "../../phrasing";
import type { Hangman } from "./types";

const CONSOLE_FORMS: Readonly<Record<string, string>> = { [HIDDEN]: "-", "-": "/" };

export function narrate(event: Hangman["event"]): string {
  if (event.type === "solve-tried") return event.correct ? "" : "That is not the word.";
  if (event.positions.length > 0) return "That guess is correct.";
  return `There are no ${event.letter}'s in the word.`;
}

export function verdict({ view, results }: Scene<Hangman>): string {
  if (results[0] !== "won") return `You lose! The word was: ${view.answer ?? ""}`;
  const misses = count(view.wrongGuesses, "wrong guess", "wrong guesses");
  return `Congratulations! You guessed the word. You made ${misses}.`;
}

export function text({ view }: Scene<Hangman>): string[] {
  const cells = characters(withoutBidi(view.pattern)).map((cell) => CONSOLE_FORMS[cell] ?? cell);
  return [
    ...labelled("Category", view.category),
    ...labelled("Clue", view.clue),
    `Secret word: ${cells.join(" ")}`,
    `You have ${count(view.guessesLeft, "guess", "guesses")} left.`,
    ...labelled("Letters guessed", view.guessedLetters.join(" ")),
  ];
}
