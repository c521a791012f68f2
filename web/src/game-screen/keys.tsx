import { hintIn } from "../api/hints";
import type { Hangman, WheelOfFortune } from "../api/types";
import { Button } from "../parts/button";
import { say } from "../wording";

interface Props {
  game: Hangman | WheelOfFortune;
  label: string;
  letters: string[];
  /** Shown above the keys, in place of the label. */
  caption?: string;
  isOff: boolean;
  onLetter: (letter: string) => void;
}

export function Keys({ game, label, caption, letters, isOff, onLetter }: Props) {
  const { guessedLetters, missedLetters } = game.state;
  function lookOf(letter: string) {
    if (missedLetters.includes(letter)) return "missed";
    if (guessedLetters.includes(letter)) return "found";
    return hintIn(game)?.body.letter === letter ? "hinted" : "";
  }
  if (letters.length === 0) return null;
  return (
    <div class="keys" role="group" aria-label={label}>
      {caption && <p class="caption">{caption}</p>}
      {letters.map((letter) => (
        <Button
          class={`key ${lookOf(letter)}`}
          label={say("table.key", { letter, look: lookOf(letter) })}
          isOff={isOff || guessedLetters.includes(letter)}
          onPress={() => onLetter(letter)}
        >
          {letter}
        </Button>
      ))}
    </div>
  );
}
