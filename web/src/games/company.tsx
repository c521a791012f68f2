import type { Schemas } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Choice } from "../parts/fields";

type Seating = Pick<Schemas["TicTacToeRequest"], "opponents" | "turnSeconds">;
type Offer = [Seating["opponents"], string];

interface Props {
  company: Seating;
  /** The game's own offers, which come before the friends. */
  offered: Offer[];
  /** False beside a secret or a list, which a stranger can't be asked to play. */
  mayMatch?: boolean;
  onChange: (company: Seating) => void;
}

/** Who takes the other seats. */
export function Company({
  company: { opponents, turnSeconds },
  offered,
  mayMatch = true,
  onChange,
}: Props) {
  const player = usePlayer();
  const offers: Offer[] = [...offered, [["local"], "A friend beside me"]];
  if (player) offers.push([["invited"], "A friend, by link"]);
  if (player && mayMatch) offers.push([["anyone"], "Anyone online"]);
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
          To play someone on another device, first <a href="#/me">sign in</a>.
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
