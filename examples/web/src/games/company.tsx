import type { Schemas } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Choice } from "../parts/fields";

type Seating = Pick<Schemas["TicTacToeRequest"], "opponents" | "turnSeconds">;
type Offer = [Seating["opponents"], string];

interface Props {
  company: Seating;
  /** The game's own offers, which come before the friends. */
  offered: Offer[];
  onChange: (company: Seating) => void;
}

/** Who takes the other seats. */
export function Company({ company: { opponents, turnSeconds }, offered, onChange }: Props) {
  const player = usePlayer();
  const offers: Offer[] = [...offered, [["local"], "A friend beside me"]];
  if (player) offers.push([["invited"], "A friend, by link"]);
  return (
    <>
      <Choice
        label="Play against"
        value={opponents}
        options={offers}
        onChange={(opponents) => onChange({ opponents, turnSeconds: undefined })}
      />
      {!player && (
        <p class="aside">
          To invite a friend by link, first <a href="#/">sign the guest book</a>.
        </p>
      )}
      {opponents?.includes("invited") && (
        <Choice
          label="Time for each move"
          value={turnSeconds}
          options={[
            [undefined, "No limit"],
            [30, "30 seconds"],
            [300, "5 minutes"],
          ]}
          onChange={(turnSeconds) => onChange({ turnSeconds })}
        />
      )}
    </>
  );
}
