import type { Game } from "../api/types";

/** Whoever had quit before then keeps their loss, and nobody else has a result. */
export const isCalledOff = ({ status, seats }: Game) =>
  status === "finished" &&
  (seats.every(({ result }) => !result) ||
    seats.some(({ kind, left, result }) => kind !== "open" && !left && !result));

/** A search for strangers that ended with seats still empty. Unlike an invitation, it has no rematch. */
export const isFailedSearch = (game: Game) =>
  isCalledOff(game) &&
  !game.hostId &&
  game.seats.some(({ kind }) => kind === "open") &&
  !game.actions.includes("rematch");
