import type { WordGame } from "../api/types";
import { Choice, numbered } from "../parts/fields";
import { say } from "../wording";

/** Says nothing in a game of one round. */
export function roundOf({ status, state: { round }, options: { rounds = 1 } }: WordGame) {
  return (
    status !== "waiting" && rounds > 1 && say("table.round-round-of-rounds", { round, rounds })
  );
}

/** The score on a place card, where rounds decide the game. */
export function roundsWonBy({ status, seats, state }: WordGame, seat: number) {
  if (status === "waiting" || seats.length === 1) return null;
  return <b>{say("table.rounds-won", { count: state.roundsWon[seat] ?? 0 })}</b>;
}

export function RoundsChoice(props: { value: number; onChange: (rounds: number) => void }) {
  return (
    <Choice label={say("options.rounds")} options={numbered(1, 2, 3, 4, 5, 6, 8)} {...props} />
  );
}
