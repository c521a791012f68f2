import { readLastSpin } from "../../api/games";
import { buyVowel, guessLetter, solve, spin } from "../../api/moves";
import type { WheelOfFortune } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { useTypedLetter } from "../../hooks/use-typed-letter";
import { Button } from "../../parts/button";
import { Clue } from "../../game-screen/clue";
import { Entry, focusEntry } from "../../game-screen/entry";
import { Keys } from "../../game-screen/keys";
import type { BoardProps } from "../../game-screen/play";
import { say } from "../../wording";
import { BonusControls } from "./bonus";
import { sentencesOf } from "./commentary";
import { LetterBoard } from "./letter-board";
import { promptsOf } from "./prompts";
import { Wheel } from "./wheel";

export function WheelBoard({
  game,
  can,
  hasControls,
  play,
  actions,
  children,
}: BoardProps<WheelOfFortune>) {
  const { state, options } = game;
  const isActive = game.status === "active";
  const isPlaying = isActive && hasControls;
  const { data: lastSpin } = useLoad(() => readLastSpin(game.id));
  const prompts = promptsOf(game, can);
  const call = (letter: string) => play(() => guessLetter(game, letter));
  // Typing never buys a vowel: unless a consonant is owed, it is the start of an answer.
  useTypedLetter((letter) => {
    if (can("guess")) void call(letter);
    else if (can("solve") || can("pick")) focusEntry();
  });

  return (
    <>
      <div class="stage">
        <div class="spinner">
          <Wheel
            wedges={options.wheel}
            landing={game.events.findLast((event) => event.type === "spun")}
            resting={state.spin?.wedge ?? lastSpin?.wedge}
          />
          {isPlaying && !state.bonus && (
            <div>
              <Button
                class="button primary"
                isOff={!can("spin")}
                onPress={() => play(() => spin(game))}
              >
                {say("wheel.spin")}
              </Button>
              <p class="caption">{prompts.spin}</p>
            </div>
          )}
        </div>
        <div class="puzzle">
          <LetterBoard state={state} />
          <Clue puzzle={state} />
          {children}
          {isActive && !hasControls && state.missedLetters.length > 0 && (
            <p class="misses">
              {say("wheel.missed-letters", { letters: state.missedLetters.join(" ") })}
            </p>
          )}
        </div>
      </div>
      {isPlaying && state.bonus && <BonusControls game={game} can={can} play={play} />}
      {isPlaying && !state.bonus && (
        <>
          <div class="key-groups">
            <Keys
              game={game}
              label={say("wheel.call-a-consonant")}
              caption={say("wheel.call-a-consonant")}
              letters={(game.alphabet ?? []).filter((letter) => !state.vowels.includes(letter))}
              isOff={!can("guess")}
              onLetter={call}
            />
            <Keys
              game={game}
              label={say("wheel.buy-a-vowel")}
              caption={prompts.vowels}
              letters={state.vowels}
              isOff={!can("buy-vowel")}
              onLetter={(letter) => play(() => buyVowel(game, letter))}
            />
          </div>
          {!game.alphabet && (
            <Entry
              label={say("wheel.call-a-consonant")}
              verb={say("wheel.call")}
              isOff={!can("guess")}
              onEnter={call}
            />
          )}
          <Entry
            key={state.round}
            label={say("wheel.know-the-answer")}
            verb={say("wheel.solve")}
            isOff={!can("solve")}
            onEnter={(answer) => play(() => solve(game, answer))}
          />
        </>
      )}
      {actions}
      {game.seats.length > 1 && <Recap sentences={sentencesOf(game)} />}
    </>
  );
}

function Recap({ sentences }: { sentences: string[] }) {
  if (sentences.length < 3) return null;
  return (
    <details class="recap">
      <summary>{say("wheel.what-just-happened")}</summary>
      <ol>
        {sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ol>
    </details>
  );
}
