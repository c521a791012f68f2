import type { Scene } from "../engine";
import { characters, HIDDEN } from "../../letters/letters";
import { count, labelled } from "../../phrasing";
import type { Lingo, MarkedWord } from "./types";

function spellMarks({ word, marks }: MarkedWord, language: string): string {
  return characters(word)
    .map((letter, at) => {
      if (marks[at] === "absent") return "-";
      if (marks[at] === "correct") return letter;
      const small = letter.toLocaleLowerCase(language);
      // A script without capitals needs another sign for "elsewhere".
      return small === letter ? `(${letter})` : small;
    })
    .join("");
}

export function narrate({ word, marks }: Lingo["event"]): string {
  const inPlace = marks.filter((mark) => mark === "correct").length;
  const elsewhere = marks.filter((mark) => mark === "present").length;
  if (inPlace === marks.length) return "";
  return `${word} has ${count(inPlace, "letter")} in place and ${elsewhere} out of place.`;
}

export function verdict({ view, results }: Scene<Lingo>): string {
  if (results[0] !== "won") return `You lose! The word was: ${view.answer ?? ""}`;
  const guesses = count(view.guesses.length, "guess", "guesses");
  return `Congratulations! You guessed the word. It took ${guesses}.`;
}

export function text({ view, options }: Scene<Lingo>): string[] {
  return [
    ...labelled("Category", view.category),
    ...labelled("Clue", view.clue),
    ...view.guesses.map((guess) => `${guess.word}  ${spellMarks(guess, options.language)}`),
    `Secret word: ${characters(view.pattern.replaceAll(HIDDEN, "-")).join(" ")}`,
    `You have ${count(view.guessesLeft, "guess", "guesses")} left.`,
  ];
}
