import type { Lingo } from "../../api/types";
import { Button } from "../../parts/button";
import { say } from "../../wording";

/** The letters of a game that an English keyboard lacks. */
export function LetterKeys(props: { game: Lingo; onLetter: (letter: string) => void }) {
  const letters = (props.game.alphabet ?? []).filter((letter) => !/[A-Z]/.test(letter));
  if (letters.length === 0) return null;
  return (
    <div class="keys" role="group" aria-label={say("lingo.type-a-letter")}>
      {letters.map((letter) => (
        <Button class="key" isRepeatable onPress={() => props.onLetter(letter)}>
          {letter}
        </Button>
      ))}
    </div>
  );
}
