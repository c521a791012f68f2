import type { Schemas } from "../../api/types";
import { Choice } from "../../parts/fields";
import { Company } from "../company";
import { OptionsForm, useOptions } from "../options-form";

export function TicTacToeOptions() {
  const { options, set, isUsual } = useOptions<Schemas["TicTacToeRequest"]>({
    opponents: ["computer"],
    difficulty: "unbeatable",
    first: "x",
  });
  // Strangers meet only if they ask for the same game, so there is just one to ask for.
  const isMatched = options.opponents?.includes("anyone");
  return (
    <OptionsForm
      name="tic-tac-toe"
      request={isMatched ? { opponents: ["anyone"] } : options}
      isUsual={isUsual}
    >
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
      {!isMatched && (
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
      )}
    </OptionsForm>
  );
}
