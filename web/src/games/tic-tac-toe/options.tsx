import type { Schemas } from "../../api/types";
import { Choice } from "../../parts/fields";
import { Opponents } from "../opponents";
import { OptionsForm, useOptions } from "../options-form";
import { say } from "../../wording";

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
      <Opponents
        seating={options}
        offered={[[["computer"], say("tic-tac-toe.the-computer")]]}
        onChange={set}
      />
      {options.opponents?.includes("computer") && (
        <Choice
          label={say("tic-tac-toe.difficulty")}
          value={options.difficulty}
          options={[
            ["easy", say("tic-tac-toe.easy")],
            ["medium", say("tic-tac-toe.medium")],
            ["unbeatable", say("tic-tac-toe.unbeatable")],
          ]}
          onChange={(difficulty) => set({ difficulty })}
        />
      )}
      {!isMatched && (
        <Choice
          label={say("tic-tac-toe.first-move")}
          value={options.first}
          options={[
            ["x", say("tic-tac-toe.mine")],
            ["o", say("tic-tac-toe.theirs")],
            ["random", say("tic-tac-toe.toss-a-coin")],
          ]}
          onChange={(first) => set({ first })}
        />
      )}
    </OptionsForm>
  );
}
