import { Choice, Tick } from "../../parts/fields";
import { dollars, say } from "../../wording";
import type { PartyRules, PartyRulesProps } from "../parts";

/** The wheel's own choices for a party. */
export function Prizes({ rules, puzzleCount, onChange }: PartyRulesProps) {
  return (
    <>
      <Choice
        label={say("wheel.minimum-prize")}
        value={rules.minimumPrize}
        options={[
          [undefined, say("wheel.no-minimum")],
          [500, dollars(500)],
          [1000, dollars(1000)],
        ]}
        onChange={(minimumPrize) => onChange({ ...rules, minimumPrize })}
      />
      <Tick
        label={say("wheel.the-winner-plays-a-bonus")}
        value={!!rules.bonusRound}
        onChange={(isOn) => onChange({ ...rules, bonusRound: isOn || undefined })}
      />
      {rules.bonusRound && puzzleCount > 0 && (
        <p class="aside">{say("wheel.the-last-puzzle-is")}</p>
      )}
    </>
  );
}

export const faultInPrizes = ({ bonusRound }: PartyRules, puzzleCount: number) =>
  bonusRound && puzzleCount === 1 ? say("wheel.the-bonus-round-needs") : undefined;
