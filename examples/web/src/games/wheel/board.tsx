import { buyVowel, guessLetter, solve, spin } from "../../api/moves";
import type { WheelOfFortune } from "../../api/types";
import { useTypedLetter } from "../../hooks/use-typed-letter";
import { Button } from "../../parts/button";
import { Clue } from "../../table/clue";
import { Entry } from "../../table/entry";
import { Keys } from "../../table/keys";
import type { BoardProps } from "../../table/play";
import { sentencesOf } from "./commentary";
import { LetterBoard } from "./letter-board";
import { Wheel } from "./wheel";

export function WheelBoard({ game, can, play, children }: BoardProps<WheelOfFortune>) {
  const { state, options } = game;
  const isActive = game.status === "active";
  const call = (letter: string) => play(() => guessLetter(game, letter));
  const buy = (letter: string) => play(() => buyVowel(game, letter));
  const takesLetter = can("guess") || can("buy-vowel");
  const onLetter = can("guess") ? call : buy;
  useTypedLetter((letter) => takesLetter && onLetter(letter));

  return (
    <>
      <div class="stage">
        <div class="spinner">
          <Wheel
            wedges={options.wheel}
            landing={game.events.findLast((event) => event.type === "spun")}
            resting={state.spin?.wedge}
          />
          {isActive && (
            <Button
              class="button primary"
              isOff={!can("spin")}
              onPress={() => play(() => spin(game))}
            >
              Spin
            </Button>
          )}
        </div>
        <div class="puzzle">
          <LetterBoard state={state} />
          <Clue puzzle={state} />
          {children}
        </div>
      </div>
      {isActive && (
        <>
          <div class="key-groups">
            <Keys
              game={game}
              label="Call a consonant"
              letters="BCDFGHJKLMNPQRSTVWXYZ"
              isOff={!can("guess")}
              onLetter={call}
            />
            <Keys
              game={game}
              label="Buy a vowel"
              letters="AEIOU"
              isOff={!can("buy-vowel")}
              onLetter={buy}
            />
          </div>
          {options.language !== "en" && (
            <Entry label="Another letter" verb="Call" isOff={!takesLetter} onEnter={onLetter} />
          )}
          <Entry
            label="Know the answer?"
            verb="Solve"
            isOff={!can("solve")}
            onEnter={(answer) => play(() => solve(game, answer))}
          />
        </>
      )}
      {game.seats.length > 1 && <Recap sentences={sentencesOf(game)} />}
    </>
  );
}

function Recap({ sentences }: { sentences: string[] }) {
  if (sentences.length < 3) return null;
  return (
    <details class="recap">
      <summary>What just happened</summary>
      <ol>
        {sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ol>
    </details>
  );
}
