import { Button } from "../../parts/button";
import { Menu, TextField } from "../../parts/fields";
import { replaced } from "../../replaced";
import { say } from "../../wording";

const MOST_SEATS = 6;

export interface PlannedSeat {
  kind: "invited" | "local" | "computer" | "player";
  name: string;
}

export const OPEN_SEAT: PlannedSeat = { kind: "invited", name: "" };

interface Props {
  seats: PlannedSeat[];
  /** For a game with a fixed number of seats. */
  isFixed: boolean;
  onChange: (seats: PlannedSeat[]) => void;
}

export function SeatPlan({ seats, isFixed, onChange }: Props) {
  const mine = seats.findIndex(({ kind }) => kind === "player");
  return (
    <>
      <div class="fields">
        {seats.map((seat, index) => {
          const change = (part: Partial<PlannedSeat>) =>
            onChange(replaced(seats, index, { ...seat, ...part }));
          return (
            <div class="seat-plan">
              <Menu
                label={say("party.seat-number", { number: index + 1 })}
                value={seat.kind}
                options={[
                  ["invited", say("party.a-player-with-a-phone")],
                  ["local", say("party.a-team-at-this-screen")],
                  ["computer", say("party.the-computer")],
                  ...(mine < 0 || mine === index ? [["player", say("party.me")] as const] : []),
                ]}
                onChange={(kind) => change({ kind })}
              />
              {seat.kind === "local" && (
                <TextField
                  label={say("party.name-of-team-number", { number: index + 1 })}
                  value={seat.name}
                  maxLength={40}
                  required
                  onChange={(name) => change({ name })}
                />
              )}
            </div>
          );
        })}
      </div>
      {!isFixed && (
        <div class="row">
          <Button
            isRepeatable
            isOff={seats.length >= MOST_SEATS}
            onPress={() => onChange([...seats, OPEN_SEAT])}
          >
            {say("party.add-a-seat")}
          </Button>
          <Button
            isRepeatable
            isOff={seats.length <= 2}
            onPress={() => onChange(seats.slice(0, -1))}
          >
            {say("party.take-one-away")}
          </Button>
        </div>
      )}
    </>
  );
}
