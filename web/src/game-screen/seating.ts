import type { Game } from "../api/types";
import type { Player } from "../browser/session";
import { say } from "../wording";

/** Whose device plays the local seats. Null for a game made without a token, which is anyone's. */
const makerOf = ({ hostId, seats }: Game) => hostId ?? seats[0]?.playerId ?? null;

export const isMaker = (game: Game, player: Player | null) => makerOf(game) === player?.id;

/** A secret that was set for whoever has its link, and is still to be solved. */
export const isOpenSecret = (game: Game) =>
  game.preset && game.status === "active" && makerOf(game) === null;

/** Whether this device makes that seat's moves. */
export function playsSeat(game: Game, index: number, player: Player | null): boolean {
  const seat = game.seats[index];
  if (seat?.kind !== "human") return false;
  const holder = seat.playerId ?? makerOf(game);
  return holder === null || holder === player?.id;
}

export const isSeated = (game: Game, player: Player | null) =>
  game.seats.some((_, index) => playsSeat(game, index, player));

export const isStillIn = (game: Game, player: Player | null) =>
  game.seats.some(({ left }, index) => !left && playsSeat(game, index, player));

export const isOnTurn = (game: Game, player: Player | null) =>
  game.turn !== null && playsSeat(game, game.turn, player);

/** A maker who has no seat of their own, and so a screen for everyone to look at. */
export const isHosting = (game: Game, player: Player | null) =>
  isMaker(game, player) && !game.seats.some(({ playerId }) => playerId === player?.id);

/** Whether this is the host, unless they have a rating at stake. */
export const mayStepIn = (game: Game, player: Player | null) =>
  game.hostId === player?.id &&
  (game.status !== "active" || !game.rated || isHosting(game, player));

/** Of the seats that this device plays: the one on turn, or else its player's own, or else the first. */
export function quittingSeat(game: Game, player: Player | null): number {
  const own = [...game.seats.keys()].filter(
    (index) => !game.seats[index]?.left && playsSeat(game, index, player),
  );
  return (
    own.find((index) => index === game.turn) ??
    own.find((index) => game.seats[index]?.playerId) ??
    own[0] ??
    -1
  );
}

/** Whether the game waits for strangers, who are all equals. Only then does waiting have a deadline. */
export const isSearching = ({ status, deadline, previousId }: Game) =>
  status === "waiting" && deadline !== null && previousId === null;

export function nameOf({ seats }: Game, index: number): string {
  const seat = seats[index];
  if (seat?.kind === "open") return say("table.open-seat");
  const alike = seats.filter((other) => other.kind === seat?.kind);
  const number = seat && alike.length > 1 ? alike.indexOf(seat) + 1 : 0;
  if (seat?.kind === "computer") return say("table.computer", { number });
  return seat?.name ?? say("table.guest", { number });
}
