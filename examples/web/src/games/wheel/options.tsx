import { startWheel } from "../../api/games";
import type { Schemas } from "../../api/types";
import { Choice, numbered } from "../../parts/fields";
import { Company } from "../company";
import { OptionsForm, useOptions } from "../options-form";
import { WordSource } from "../word-source";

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

export function WheelOptions({ categories }: { categories: string[] }) {
  const [options, set] = useOptions<Schemas["WheelOfFortuneRequest"]>({ rounds: 1 });
  return (
    <OptionsForm start={() => startWheel(options)} startDaily={startWheel}>
      <Company
        company={options}
        offered={[
          [undefined, "Nobody"],
          [["computer"], "One computer"],
          [["computer", "computer"], "Two computers"],
        ]}
        onChange={set}
      />
      <Choice
        label="Rounds"
        value={options.rounds}
        options={numbered(1, 2, 3, 4, 5)}
        onChange={(rounds) => set({ rounds })}
      />
      <Choice
        label="Wheel"
        value={options.wheel}
        options={[
          [undefined, "Classic"],
          [KIND, "No penalties"],
          [WILD, "High stakes"],
        ]}
        onChange={(wheel) => set({ wheel })}
      />
      <WordSource source={options} categories={categories} onChange={set} />
    </OptionsForm>
  );
}
