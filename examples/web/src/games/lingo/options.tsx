import { startLingo } from "../../api/games";
import type { Schemas } from "../../api/types";
import { Choice, numbered } from "../../parts/fields";
import { OptionsForm, useOptions } from "../options-form";
import { WordSource } from "../word-source";

export function LingoOptions() {
  const [options, set] = useOptions<Schemas["LingoRequest"]>({ maxGuesses: 5, firstLetter: true });
  return (
    <OptionsForm start={() => startLingo(options)} startDaily={startLingo}>
      <Choice
        label="Letters"
        value={options.length ?? 5}
        options={numbered(4, 5, 6, 7, 8)}
        onChange={(length) => set({ length })}
      />
      <Choice
        label="Guesses"
        value={options.maxGuesses}
        options={numbered(4, 5, 6, 8)}
        onChange={(maxGuesses) => set({ maxGuesses })}
      />
      <Choice
        label="First letter"
        value={options.firstLetter}
        options={[
          [true, "Shown"],
          [false, "Hidden"],
        ]}
        onChange={(firstLetter) => set({ firstLetter })}
      />
      <WordSource source={options} onChange={set} />
    </OptionsForm>
  );
}
