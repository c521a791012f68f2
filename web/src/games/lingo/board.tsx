import { guessWord } from "../../api/moves";
import type { Lingo } from "../../api/types";
import { useTypedLetter } from "../../hooks/use-typed-letter";
import { Clue } from "../../table/clue";
import { Entry, focusEntry } from "../../table/entry";
import type { BoardProps } from "../../table/play";
import { say } from "../../wording";
import { LetterKeys } from "./letter-keys";
import { Row } from "./row";

export function LingoBoard({ game, can, hasControls, playInOrder, children }: BoardProps<Lingo>) {
  const { guesses, guessesLeft, pattern } = game.state;
  const { length } = game.options;
  const isActive = game.status === "active";
  useTypedLetter(focusEntry);
  return (
    <>
      <Clue puzzle={game.state} />
      <div class="rack" style={{ "--letters": length }}>
        {guesses.map((guess) => (
          <Row key={guess.word} {...guess} />
        ))}
        {isActive && <Row key="known" word={pattern} />}
        <div aria-hidden="true">
          {Array.from({ length: guessesLeft - Number(isActive) }, () => (
            <Row word={"_".repeat(length)} />
          ))}
        </div>
      </div>
      <ul class="legend">
        <li>
          <span class="cell correct" /> {say("lingo.in-its-place")}
        </li>
        <li>
          <span class="cell present" /> {say("lingo.elsewhere")}
        </li>
        <li>
          <span class="cell absent" /> {say("lingo.not-there")}
        </li>
      </ul>
      {children}
      {isActive && hasControls && (
        <Entry
          label={say("lingo.your-guess-guessesleft-left", { guessesLeft })}
          verb={say("lingo.guess")}
          isOff={!can("guess")}
          onEnter={(word) => playInOrder(word, (latest) => guessWord(latest, word))}
        >
          {(type) => <LetterKeys game={game} onLetter={type} />}
        </Entry>
      )}
    </>
  );
}
