import { Button } from "../../parts/button";
import { Menu, TextField } from "../../parts/fields";
import { replaced } from "../../replaced";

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
                label={`Seat ${index + 1}`}
                value={seat.kind}
                options={[
                  ["invited", "A player with a phone"],
                  ["local", "A team at this screen"],
                  ["computer", "The computer"],
                  ...(mine < 0 || mine === index ? [["player", "Me"] as const] : []),
                ]}
                onChange={(kind) => change({ kind })}
              />
              {seat.kind === "local" && (
                <TextField
                  label={`Name of team ${index + 1}`}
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
            Add a seat
          </Button>
          <Button
            isRepeatable
            isOff={seats.length <= 2}
            onPress={() => onChange(seats.slice(0, -1))}
          >
            Take one away
          </Button>
        </div>
      )}
    </>
  );
}
