import type { Opponent } from "../games/engine";
import { type Message, message } from "../message";
import { type Refusal, refuse, refuseField } from "../refusal";
import type { Seat, Policy } from "./match";

// `opponents` and `seats` are two spellings of one seating. Past this file there are seats and a policy.

export interface WantedSeat {
  readonly kind: Seat["role"];
  readonly playerId?: string;
  readonly name?: string;
}

export interface WantedSeating {
  readonly opponents?: readonly (Opponent | "anyone")[];
  readonly seats?: readonly WantedSeat[];
}

const NO_GAMES_YET = { won: 0, lost: 0, drawn: 0 };

export const OPEN_SEAT: Seat = {
  role: "invited",
  playerId: null,
  ready: false,
  result: null,
  earlier: NO_GAMES_YET,
};

export function seatedBy({ opponents, seats }: WantedSeating): Policy["seatedBy"] {
  if (seats) return "host";
  return opponents?.includes("anyone") ? "anyone" : "maker";
}

/** Seats 1 onward as the options in force show them; undefined if the game's default holds. */
export function opponentsIn({ opponents, seats }: WantedSeating): Opponent[] | undefined {
  const kinds = seats?.slice(1).map(({ kind }) => kind) ?? opponents;
  return kinds?.map((kind) => (kind === "player" || kind === "anyone" ? "invited" : kind));
}

/** The maker, and then the opponents. */
export function makerAgainst(
  makerId: string | null,
  opponents: readonly Opponent[] = [],
): WantedSeat[] {
  return [
    { kind: "player", playerId: makerId ?? undefined },
    ...opponents.map((kind) => ({ kind })),
  ];
}

export function firstSeats(wanted: readonly WantedSeat[]): Seat[] {
  return wanted.map(({ kind: role, playerId = null, name }) => {
    const seat = { role, playerId, ready: role !== "invited", result: null, earlier: NO_GAMES_YET };
    return name === undefined ? seat : { ...seat, name: name.trim() };
  });
}

/** Whether someone is seated without being asked, which only a group's owner may do. */
export function seatsOthers({ seats = [] }: WantedSeating, makerId: string | null): boolean {
  return seats.some(({ kind, playerId = makerId }) => kind === "player" && playerId !== makerId);
}

/** Whether any player but the maker is to have a seat. */
export function isWithOthers(wanted: WantedSeating, makerId: string | null): boolean {
  const kinds = wanted.seats?.map(({ kind }) => kind) ?? wanted.opponents ?? [];
  return (
    kinds.some((kind) => kind === "invited" || kind === "anyone") || seatsOthers(wanted, makerId)
  );
}

export function refuseSeating(wanted: WantedSeating, makerId: string | null): Refusal | null {
  const { opponents, seats } = wanted;
  if (seats && opponents) {
    return refuseField("/body/seats", message("seating.seats-and-opponents"));
  }
  if (makerId === null && (seats || isWithOthers(wanted, makerId))) {
    return refuse("unauthorized", message("seating.token-needed", { seatedBy: seatedBy(wanted) }));
  }
  if (opponents?.includes("anyone") && opponents.some((kind) => kind !== "anyone")) {
    return refuseField("/body/opponents", message("seating.anyone-mixed"));
  }
  if (seats?.every(({ kind }) => kind === "computer")) {
    return refuseField("/body/seats", message("seating.needs-a-person"));
  }
  return seats?.map(refuseSeat).find(Boolean) ?? null;
}

function refuseSeat(
  { kind, playerId, name }: WantedSeat,
  index: number,
  seats: readonly WantedSeat[],
): Refusal | null {
  const at = (field: string, detail: Message) =>
    refuseField(`/body/seats/${index}/${field}`, detail);
  if (name !== undefined && kind !== "local")
    return at("name", message("seating.name-needs-local"));
  if (kind !== "player") {
    return playerId === undefined
      ? null
      : at("playerId", message("seating.player-id-needs-player"));
  }
  if (playerId === undefined) return at("playerId", message("seating.player-needs-id"));
  return seats.findIndex((seat) => seat.playerId === playerId) < index
    ? at("playerId", message("seating.player-twice"))
    : null;
}
