import type { Schemas } from "../../api/types";
import { Choice, numbered } from "../../parts/fields";
import { OptionsForm, useOptions } from "../options-form";
import { WordSource } from "../word-source";
import { say } from "../../wording";
import { setTheme, useTheme } from "./theme";

export function HangmanOptions() {
  const { options, set, isUsual } = useOptions<Schemas["HangmanRequest"]>({ maxWrongGuesses: 8 });
  const isDrawn = !options.answer;
  const request = isDrawn ? options : { ...options, difficulty: undefined, evil: undefined };
  const theme = useTheme();
  return (
    <OptionsForm name="hangman" request={request} isUsual={isUsual}>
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
      {isDrawn && (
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
    </OptionsForm>
  );
}
