import type { Schemas } from "../../api/types";
import { Choice } from "../../parts/fields";
import { Opponents } from "../opponents";
import { OptionsForm, useOptions } from "../options-form";
import { RoundsChoice } from "../rounds";
import { WordSource } from "../word-source";
import { say } from "../../wording";

const KIND = [300, 500, 400, 800, 600, 1000, 350, 700, 450, 900, 550, 2000];
const WILD: Schemas["Wedge"][] = [
  10000,
  "bankrupt",
  1000,
  2500,
  "lose-a-turn",
  5000,
  "bankrupt",
  1500,
];

export function WheelOptions() {
  const { options, set, isUsual } = useOptions<Schemas["WheelOfFortuneRequest"]>({ rounds: 1 });
  // Strangers meet only if they ask for the same game, so there is just one to ask for.
  const isMatched = options.opponents?.includes("anyone");
  const { answer, wordListId, rounds } = options;
  const request = { ...options, rounds: answer ? undefined : rounds };
  return (
    <OptionsForm
      name="wheel-of-fortune"
      request={isMatched ? { opponents: ["anyone"] } : request}
      isUsual={isUsual}
    >
      <Opponents seating={options} mayMatch={!answer && !wordListId} onChange={set} />
      {!isMatched && (
        <>
          {!answer && <RoundsChoice value={rounds ?? 1} onChange={(rounds) => set({ rounds })} />}
          <Choice
            label={say("wheel.wheel")}
            value={options.wheel}
            options={[
              [undefined, say("wheel.classic")],
              [KIND, say("wheel.no-penalties")],
              [WILD, say("wheel.high-stakes")],
            ]}
            onChange={(wheel) => set({ wheel })}
          />
          <WordSource name="wheel-of-fortune" source={options} onChange={set} />
        </>
      )}
    </OptionsForm>
  );
}
