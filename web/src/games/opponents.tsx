import type { Schemas } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Choice } from "../parts/fields";
import { say, sayRich } from "../wording";

type Seating = Pick<Schemas["TicTacToeRequest"], "opponents" | "turnSeconds">;
type Offer = [Seating["opponents"], string];

interface Props {
  seating: Seating & Pick<Schemas["HangmanRequest"], "answer">;
  /** What comes before the friends. By default, playing alone or against computers. */
  offered?: Offer[];
  /** False beside a secret or a list, which a stranger can't be asked to play. */
  mayMatch?: boolean;
  onChange: (seating: Seating) => void;
}

/** Who takes the other seats. */
export function Opponents({
  seating: { opponents, turnSeconds, answer },
  offered = [
    [undefined, say("options.nobody")],
    [["computer"], say("options.one-computer")],
    [["computer", "computer"], say("options.two-computers")],
  ],
  mayMatch = true,
  onChange,
}: Props) {
  const player = usePlayer();
  const offers: Offer[] = [...offered, [["local"], say("options.a-friend-beside-me")]];
  if (player) offers.push([["invited"], say("options.a-friend-by-link")]);
  if (player && mayMatch) offers.push([["anyone"], say("options.anyone-online")]);
  return (
    <>
      <Choice
        label={say("options.play-against")}
        value={opponents}
        options={offers}
        onChange={(opponents) => onChange({ opponents, turnSeconds: undefined })}
      />
      {!player && (
        <p class="aside">
          {sayRich("options.to-play-someone-on", { link: (words) => <a href="#/me">{words}</a> })}
        </p>
      )}
      {opponents?.includes("invited") && !answer && (
        <Choice
          label={say("options.time-for-each-move")}
          value={turnSeconds}
          options={[
            [undefined, say("options.no-limit")],
            [30, say("options.30-seconds")],
            [300, say("options.5-minutes")],
          ]}
          onChange={(turnSeconds) => onChange({ turnSeconds })}
        />
      )}
    </>
  );
}
