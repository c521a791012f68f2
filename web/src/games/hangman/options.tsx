import type { Schemas } from "../../api/types";
import { Choice, numbered } from "../../parts/fields";
import { OptionsForm, useOptions } from "../options-form";
import { WordSource } from "../word-source";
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
          label="Difficulty"
          value={options.difficulty}
          options={[
            [undefined, "Any"],
            ["easy", "Easy"],
            ["normal", "Normal"],
            ["hard", "Hard"],
          ]}
          onChange={(difficulty) => set({ difficulty })}
        />
      )}
      <Choice
        label="Wrong guesses allowed"
        value={options.maxWrongGuesses}
        options={numbered(4, 6, 8, 12, 16)}
        onChange={(maxWrongGuesses) => set({ maxWrongGuesses })}
      />
      {isDrawn && (
        <Choice
          label="The computer"
          value={options.evil}
          options={[
            [undefined, "Plays fair"],
            [true, "Dodges your guesses"],
          ]}
          onChange={(evil) => set({ evil })}
        />
      )}
      <Choice
        label="Picture"
        value={theme}
        options={[
          ["gallows", "Gallows"],
          ["snowman", "Snowman"],
        ]}
        onChange={setTheme}
      />
      <WordSource name="hangman" source={options} onChange={set} />
    </OptionsForm>
  );
}
