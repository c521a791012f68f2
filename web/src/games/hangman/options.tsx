import type { Schemas } from "../../api/types";
import { Choice, numbered } from "../../parts/fields";
import { Opponents } from "../opponents";
import { OptionsForm, useOptions } from "../options-form";
import { RoundsChoice } from "../rounds";
import { WordSource } from "../word-source";
import { say } from "../../wording";
import { setTheme, useTheme } from "./theme";

export function HangmanOptions() {
  const { options, set, isUsual } = useOptions<Schemas["HangmanRequest"]>({ maxWrongGuesses: 8 });
  const { opponents } = options;
  const isDrawn = !options.answer;
  const mayDodge = isDrawn && !opponents;
  const request = {
    ...options,
    difficulty: isDrawn ? options.difficulty : undefined,
    evil: mayDodge ? options.evil : undefined,
  };
  const theme = useTheme();
  // Strangers meet only if they ask for the same game, so there is just one to ask for.
  const isMatched = opponents?.includes("anyone");
  const rounds =
    opponents && !options.answer ? (options.rounds ?? opponents.length + 1) : undefined;
  return (
    <OptionsForm
      name="hangman"
      request={isMatched ? { opponents } : { ...request, rounds }}
      isUsual={isUsual}
    >
      <Opponents
        seating={options}
        mayMatch={!options.answer && !options.wordListId}
        onChange={set}
      />
      {!isMatched && (
        <>
          {rounds && <RoundsChoice value={rounds} onChange={(rounds) => set({ rounds })} />}
          {isDrawn && (
            <Choice
              label={say("hangman.difficulty")}
              value={options.difficulty}
              options={[
                [undefined, say("hangman.any")],
                ["easy", say("hangman.easy")],
                ["normal", say("hangman.normal")],
                ["hard", say("hangman.hard")],
              ]}
              onChange={(difficulty) => set({ difficulty })}
            />
          )}
          <Choice
            label={say("hangman.wrong-guesses-allowed")}
            value={options.maxWrongGuesses}
            options={numbered(4, 6, 8, 12, 16)}
            onChange={(maxWrongGuesses) => set({ maxWrongGuesses })}
          />
          {mayDodge && (
            <Choice
              label={say("hangman.the-computer")}
              value={options.evil}
              options={[
                [undefined, say("hangman.plays-fair")],
                [true, say("hangman.dodges-your-guesses")],
              ]}
              onChange={(evil) => set({ evil })}
            />
          )}
          <Choice
            label={say("hangman.picture")}
            value={theme}
            options={[
              ["gallows", say("hangman.gallows")],
              ["snowman", say("hangman.snowman")],
            ]}
            onChange={setTheme}
          />
          <WordSource name="hangman" source={options} onChange={set} />
        </>
      )}
    </OptionsForm>
  );
}
