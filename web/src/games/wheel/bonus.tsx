import { pickLetters, solve } from "../../api/moves";
import type { WheelOfFortune } from "../../api/types";
import { Entry } from "../../game-screen/entry";
import { Keys } from "../../game-screen/keys";
import type { BoardProps } from "../../game-screen/play";
import { nameOf } from "../../game-screen/seating";
import { dollars, say } from "../../wording";

/** Announces the bonus round, and then its prize if that is won. */
export function bonusIn(game: WheelOfFortune): string | undefined {
  if (!game.state.bonus) return undefined;
  const prize = dollars(game.options.bonusPrize ?? 0);
  if (game.turn !== null)
    return say("wheel.bonus-round-for", { name: nameOf(game, game.turn), prize });
  const isWon = game.events.some(
    (event) => event.type === "round-ended" && event.bonus && event.seat !== null,
  );
  return isWon ? say("wheel.bonus-won", { prize }) : undefined;
}

type Props = Pick<BoardProps<WheelOfFortune>, "game" | "can" | "play">;

/** First the letters are picked, all at once, and then come the tries at the answer. */
export function BonusControls({ game, can, play }: Props) {
  const { triesLeft } = game.state;
  if (triesLeft !== null) {
    return (
      <Entry
        key="solve"
        label={say("wheel.your-answer-tries-left", { count: triesLeft })}
        verb={say("wheel.solve")}
        isOff={!can("solve")}
        onEnter={(answer) => play(() => solve(game, answer))}
      />
    );
  }
  return (
    <Entry
      key="pick"
      label={say("wheel.three-consonants-and-a-vowel")}
      verb={say("wheel.pick")}
      isOff={!can("pick")}
      onEnter={(picked) => play(() => pickLetters(game, picked))}
    >
      {(type) => (
        <Keys
          game={game}
          label={say("wheel.letters-to-pick")}
          letters={game.alphabet ?? []}
          isOff={!can("pick")}
          onLetter={type}
        />
      )}
    </Entry>
  );
}
