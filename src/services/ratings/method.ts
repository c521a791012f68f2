import type { Result } from "../../domain/games/engine";
import type { Rating } from "../../storage/queries/ratings";

// openskill's defaults, times 60 so that a newcomer is at 1500, and kept in thousandths.
const THOUSANDTHS = 1000;
const SCALE = 60 * THOUSANDTHS;

export const NEWCOMER: Rating = { rating: 25 * SCALE, deviation: (25 * SCALE) / 3 };

const PLACES = { won: 1, drawn: 1, lost: 2 };

/** The ratings after a game, in the same order. Those who share a result share a place. */
export async function ratingsAfter(
  players: readonly (Rating & { readonly result: Result })[],
): Promise<Rating[]> {
  // Loaded by the first rated game, so that a server without one never pays for it.
  const { rate } = await import("openskill");
  const teams = players.map(({ rating, deviation }) => [
    { mu: rating / SCALE, sigma: deviation / SCALE },
  ]);
  return rate(teams, { rank: players.map(({ result }) => PLACES[result]) })
    .flat()
    .map(({ mu, sigma }) => ({
      rating: Math.round(mu * SCALE),
      deviation: Math.round(sigma * SCALE),
    }));
}

/** In whole points, as it is shown. */
export function inPoints({ rating, deviation }: Rating): Rating {
  return {
    rating: Math.round(rating / THOUSANDTHS),
    deviation: Math.round(deviation / THOUSANDTHS),
  };
}

/** What a player is very likely worth at least. It is taken from the figures as they are shown. */
export function proven(exact: Rating): number {
  const { rating, deviation } = inPoints(exact);
  return rating - 2 * deviation;
}
