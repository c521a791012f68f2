import type { Schemas } from "../../api/types";
import { Choice, numbered, Tick } from "../../parts/fields";
import { Opponents } from "../opponents";
import { OptionsForm, useOptions } from "../options-form";
import { RoundsChoice } from "../rounds";
import { WordSource } from "../word-source";
import { say } from "../../wording";

export function LingoOptions() {
  const { options, set, isUsual } = useOptions<Schemas["LingoRequest"]>({
    length: 5,
    maxGuesses: 5,
    firstLetter: true,
  });
  const { answer, length, opponents } = options;
  const request = answer
    ? { ...options, length: undefined }
    : { ...options, anyLength: !length || undefined };
  // Strangers meet only if they ask for the same game, so there is just one to ask for.
  const isMatched = opponents?.includes("anyone");
  const rounds =
    opponents && !options.answer ? (options.rounds ?? opponents.length + 1) : undefined;
  return (
    <OptionsForm
      name="lingo"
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
          {!answer && (
            <Choice
              label={say("lingo.letters")}
              value={length}
              options={[...numbered(4, 5, 6, 7, 8), [undefined, say("lingo.any-length")]]}
              onChange={(length) => set({ length })}
            />
          )}
          <Choice
            label={say("lingo.guesses")}
            value={options.maxGuesses}
            options={numbered(4, 5, 6, 8)}
            onChange={(maxGuesses) => set({ maxGuesses })}
          />
          <Choice
            label={say("lingo.first-letter")}
            value={options.firstLetter}
            options={[
              [true, say("lingo.shown")],
              [false, say("lingo.hidden")],
            ]}
            onChange={(firstLetter) => set({ firstLetter })}
          />
          <Tick
            label={say("lingo.hard-mode-explained")}
            value={!!options.hardMode}
            onChange={(isOn) => set({ hardMode: isOn || undefined })}
          />
          <WordSource name="lingo" source={options} onChange={set} />
        </>
      )}
    </OptionsForm>
  );
}
