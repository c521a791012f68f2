import "./hangman.css";
import { guessLetter, solve } from "../../api/moves";
import type { Hangman } from "../../api/types";
import { useTypedLetter } from "../../hooks/use-typed-letter";
import { Button } from "../../parts/button";
import { Clue, spellOut } from "../../game-screen/clue";
import { Entry } from "../../game-screen/entry";
import { Keys } from "../../game-screen/keys";
import type { BoardProps } from "../../game-screen/play";
import { say } from "../../wording";
import { Gallows } from "./gallows";
import { Snowman } from "./snowman";
import { setTheme, useTheme } from "./theme";

export function HangmanBoard({
  game,
  can,
  hasControls,
  playInOrder,
  actions,
  children,
}: BoardProps<Hangman>) {
  const { state, options } = game;
  const theme = useTheme(game);
  const otherTheme = theme === "gallows" ? "snowman" : "gallows";
  const letters = state.missedLetters.join(" ");
  // Those who watch see the keys switched off, but at a party the picture needs their room.
  const showsKeys = game.status === "active" && (hasControls || !game.hostId);
  const used = state.wrongGuesses / options.maxWrongGuesses;
  const guess = (letter: string) => playInOrder(letter, (latest) => guessLetter(latest, letter));
  useTypedLetter((letter) => can("guess") && guess(letter));
  return (
    <>
      <div class="stage">
        <figure class="slate">
          <Button
            class="picture"
            label={say("hangman.draw-instead", { theme: otherTheme })}
            onPress={() => setTheme(otherTheme)}
          >
            {theme === "gallows" ? <Gallows drawn={used} /> : <Snowman melted={used} />}
          </Button>
          <figcaption>{say("hangman.guesses-left", { count: state.guessesLeft })}</figcaption>
        </figure>
        <div>
          <Word pattern={state.pattern} answer={state.answer} />
          <Clue puzzle={state} />
        </div>
      </div>
      {/* Whatever grows with a guess comes after the keys, so that they stay under the finger. */}
      {showsKeys && (
        <Keys
          game={game}
          label={say("hangman.guess-a-letter")}
          letters={game.alphabet ?? []}
          isOff={!can("guess")}
          onLetter={guess}
        />
      )}
      {showsKeys && actions}
      {children}
      <p class="misses">{letters && say("hangman.missed-letters", { letters })}</p>
      {showsKeys && (
        <>
          {!game.alphabet && (
            <Entry
              label={say("hangman.guess-a-letter")}
              verb={say("hangman.guess")}
              isOff={!can("guess")}
              onEnter={guess}
            />
          )}
          <Entry
            label={say("hangman.know-the-answer")}
            verb={say("hangman.solve")}
            isOff={!can("solve")}
            onEnter={(answer) => playInOrder(`solve ${answer}`, (latest) => solve(latest, answer))}
          />
        </>
      )}
      {!showsKeys && actions}
    </>
  );
}

function Word({ pattern, answer }: { pattern: string; answer: string | null }) {
  const shown = (answer ?? pattern).split(" ").map((word) => [...word]);
  const longest = Math.max(...shown.map((word) => word.length));
  return (
    <div
      class="secret"
      role="img"
      aria-label={spellOut(answer ?? pattern)}
      dir="auto"
      style={{ "--letters": longest }}
    >
      {pattern.split(" ").map((word, index) => (
        <span>
          {[...word].map((known, at) => (
            <span class={known === "_" ? "tile blank" : "tile"}>
              {shown[index]?.[at]?.replace("_", "")}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
