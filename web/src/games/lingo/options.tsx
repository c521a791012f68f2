import type { Schemas } from "../../api/types";
import { Choice, numbered, Tick } from "../../parts/fields";
import { OptionsForm, useOptions } from "../options-form";
import { WordSource } from "../word-source";

export const HARD_MODE = "Hard mode: every guess must use what you have found";

export function LingoOptions() {
  const { options, set, isUsual } = useOptions<Schemas["LingoRequest"]>({
    length: 5,
    maxGuesses: 5,
    firstLetter: true,
  });
  const { answer, length } = options;
  const request = answer
    ? { ...options, length: undefined }
    : { ...options, anyLength: !length || undefined };
  return (
    <OptionsForm name="lingo" request={request} isUsual={isUsual}>
      {!answer && (
        <Choice
          label="Letters"
          value={length}
          options={[...numbered(4, 5, 6, 7, 8), [undefined, "Any length"]]}
          onChange={(length) => set({ length })}
        />
      )}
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
      <Tick
        label={HARD_MODE}
        value={!!options.hardMode}
        onChange={(isOn) => set({ hardMode: isOn || undefined })}
      />
      <WordSource name="lingo" source={options} onChange={set} />
    </OptionsForm>
  );
}
