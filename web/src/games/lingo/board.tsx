import { guessWord } from "../../api/moves";
import type { Lingo } from "../../api/types";
import { useTypedLetter } from "../../hooks/use-typed-letter";
import { Clue } from "../../game-screen/clue";
import { Entry, focusEntry } from "../../game-screen/entry";
import type { BoardProps } from "../../game-screen/play";
import { say } from "../../wording";
import { LetterKeys } from "./letter-keys";
import { Row } from "./row";

export function LingoBoard({
  game,
  can,
  hasControls,
  playInOrder,
  actions,
  children,
}: BoardProps<Lingo>) {
  const { guesses, guessesLeft, pattern, answer, round } = game.state;
  const length = [...pattern].length || game.options.length;
  const isActive = game.status === "active";
  const showsKnown = isActive && guesses.at(-1)?.word !== answer;
  const blanks = Math.max(0, guessesLeft - Number(showsKnown));
  const rows = guesses.length + Number(showsKnown) + blanks;
  useTypedLetter(focusEntry);
  return (
    <>
      <Clue puzzle={game.state} />
      <div class="rack" style={{ "--letters": length, "--rows": rows }}>
        {guesses.map((guess, index) => (
          <Row key={`${round} ${index}`} {...guess} />
        ))}
        {showsKnown && <Row key="known" word={answer ?? pattern} />}
        <div aria-hidden="true">
          {Array.from({ length: blanks }, () => (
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
          key={round}
          label={say("lingo.your-guess-guessesleft-left", { guessesLeft })}
          verb={say("lingo.guess")}
          isOff={!can("guess")}
          onEnter={(word) => playInOrder(word, (latest) => guessWord(latest, word))}
        >
          {(type) => <LetterKeys game={game} onLetter={type} />}
        </Entry>
      )}
      {actions}
    </>
  );
}
