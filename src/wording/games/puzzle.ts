import type { Result } from "../../domain/games/engine";
import { characters, HIDDEN } from "../../domain/letters/letters";
import type { PuzzleView } from "../../domain/letters/puzzle";
import type { Say } from "../say";

// The lines that the word games share. Those with nothing to show are left out.

export function categoryAndClue(
  { category, clue }: Pick<PuzzleView, "category" | "clue">,
  say: Say,
): string[] {
  return [
    ...(category ? [say("puzzle.category", { category })] : []),
    ...(clue ? [say("puzzle.clue", { clue })] : []),
  ];
}

export function guessedLine({ guessedLetters }: PuzzleView, say: Say): string[] {
  const letters = guessedLetters.join(" ");
  return letters ? [say("puzzle.guessed-letters", { letters })] : [];
}

export function missedLine({ missedLetters }: PuzzleView, say: Say): string[] {
  const letters = missedLetters.join(" ");
  return letters ? [say("puzzle.missed-letters", { letters })] : [];
}

export function answerLine({ answer }: Pick<PuzzleView, "answer">, say: Say): string[] {
  return answer ? [say("puzzle.answer", { answer })] : [];
}

/** For a picture's description. A game that has not begun has no pattern. */
export function patternLine({ pattern }: Pick<PuzzleView, "pattern">, say: Say): string[] {
  return pattern ? [say("puzzle.secret-word", { pattern: spellOut(pattern, say) })] : [];
}

/** A pattern as a screen reader should say it. */
export function spellOut(pattern: string, say: Say): string {
  const blank = say("picture.blank");
  const spell = (word: string) => characters(word).map((cell) => (cell === HIDDEN ? blank : cell));
  return pattern
    .split(" ")
    .map((word) => spell(word).join(" "))
    .join(`, ${say("picture.next-word")}, `);
}

/** The banner of a game that one player wins or loses within a number of guesses. */
export function guessingStatus(result: Result | null | undefined, guesses: number, say: Say) {
  if (!result) return say("picture.guesses-left", { guesses });
  return say(result === "won" ? "picture.you-win" : "picture.game-over");
}
