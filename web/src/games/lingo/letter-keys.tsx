import { useAlphabet } from "../../hooks/use-languages";
import { Button } from "../../parts/button";
import { say } from "../../wording";

/** The letters of a language that an English keyboard lacks. */
export function LetterKeys(props: { language: string; onLetter: (letter: string) => void }) {
  const letters = useAlphabet(props.language).letters.filter((letter) => !/[A-Z]/.test(letter));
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
