import { startTicTacToe } from "../../api/games";
import type { Schemas } from "../../api/types";
import { Choice } from "../../parts/fields";
import { Company } from "../company";
import { OptionsForm, useOptions } from "../options-form";

export function TicTacToeOptions() {
  const [options, set] = useOptions<Schemas["TicTacToeRequest"]>({
    opponents: ["computer"],
    difficulty: "unbeatable",
    first: "x",
  });
  return (
    <OptionsForm start={() => startTicTacToe(options)}>
      <Company company={options} offered={[[["computer"], "The computer"]]} onChange={set} />
      {options.opponents?.includes("computer") && (
        <Choice
          label="Difficulty"
          value={options.difficulty}
          options={[
            ["easy", "Easy"],
            ["medium", "Medium"],
            ["unbeatable", "Unbeatable"],
          ]}
          onChange={(difficulty) => set({ difficulty })}
        />
      )}
      <Choice
        label="First move"
        value={options.first}
        options={[
          ["x", "Mine"],
          ["o", "Theirs"],
          ["random", "Toss a coin"],
        ]}
        onChange={(first) => set({ first })}
      />
    </OptionsForm>
  );
}
