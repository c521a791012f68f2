import { startHangman } from "../../api/games";
import type { Schemas } from "../../api/types";
import { Choice, numbered } from "../../parts/fields";
import { OptionsForm, useOptions } from "../options-form";
import { WordSource } from "../word-source";

export function HangmanOptions({ categories }: { categories: string[] }) {
  const [options, set] = useOptions<Schemas["HangmanRequest"]>({ maxWrongGuesses: 8 });
  return (
    <OptionsForm start={() => startHangman(options)} startDaily={startHangman}>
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
      <Choice
        label="Wrong guesses allowed"
        value={options.maxWrongGuesses}
        options={numbered(4, 6, 8, 12, 16)}
        onChange={(maxWrongGuesses) => set({ maxWrongGuesses })}
      />
      <Choice
        label="The house"
        value={options.evil}
        options={[
          [undefined, "Plays fair"],
          [true, "Dodges your guesses"],
        ]}
        onChange={(evil) => set({ evil })}
      />
      <WordSource source={options} categories={categories} onChange={set} />
    </OptionsForm>
  );
}
