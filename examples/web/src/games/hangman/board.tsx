import "./hangman.css";
import { guessLetter, solve } from "../../api/moves";
import type { Hangman } from "../../api/types";
import { useTypedLetter } from "../../hooks/use-typed-letter";
import { Clue, spellOut } from "../../table/clue";
import { Entry } from "../../table/entry";
import { Keys } from "../../table/keys";
import type { BoardProps } from "../../table/play";
import { Gallows } from "./gallows";

export function HangmanBoard({ game, can, play, children }: BoardProps<Hangman>) {
  const { state, options } = game;
  const guess = (letter: string) => play(() => guessLetter(game, letter));
  useTypedLetter((letter) => can("guess") && guess(letter));
  return (
    <>
      <div class="stage">
        <figure class="slate">
          <Gallows drawn={state.wrongGuesses / options.maxWrongGuesses} />
          <figcaption>
            {state.guessesLeft} {state.guessesLeft === 1 ? "guess" : "guesses"} left
          </figcaption>
        </figure>
        <div>
          <Word pattern={state.pattern} answer={state.answer} />
          <Clue puzzle={state} />
          {state.missedLetters.length > 0 && (
            <p class="misses">Missed: {state.missedLetters.join(" ")}</p>
          )}
        </div>
      </div>
      {children}
      {game.status === "active" && (
        <>
          <Keys
            game={game}
            label="Guess a letter"
            letters="ABCDEFGHIJKLMNOPQRSTUVWXYZ"
            isOff={!can("guess")}
            onLetter={guess}
          />
          {options.language !== "en" && (
            <Entry label="Another letter" verb="Guess" isOff={!can("guess")} onEnter={guess} />
          )}
          <Entry
            label="Know the answer?"
            verb="Solve"
            isOff={!can("solve")}
            onEnter={(answer) => play(() => solve(game, answer))}
          />
        </>
      )}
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
