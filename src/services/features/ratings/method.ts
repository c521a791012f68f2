import type { Result } from "../../../domain/games/engine";
import { itemAt } from "../../../domain/random";
import type { Rating } from "../../../storage/scores/ratings";

// openskill's defaults, times 60 so that a newcomer is at 1500, and kept in thousandths.
const THOUSANDTHS = 1000;
const SCALE = 60 * THOUSANDTHS;

export const NEWCOMER: Rating = { rating: 25 * SCALE, deviation: (25 * SCALE) / 3 };

const PLACES = { won: 1, drawn: 1, lost: 2 };
const QUITTERS_PLACE = 3;

type Finisher = Rating & { readonly result: Result; readonly hasQuit?: boolean };

/** The ratings after a game, in the same order. Those who share a result share a place. */
export async function ratingsAfter(players: readonly Finisher[]): Promise<Rating[]> {
  // Loaded by the first rated game, so that a server without one never pays for it.
  const { rate } = await import("openskill");
  const teams = players.map(({ rating, deviation }) => [
    { mu: rating / SCALE, sigma: deviation / SCALE },
  ]);
  const rank = players.map(({ result, hasQuit }) => (hasQuit ? QUITTERS_PLACE : PLACES[result]));
  return rate(teams, { rank })
    .flat()
    .map(({ mu, sigma }, index) => {
      const { rating, result } = itemAt(players, index);
      // Without this, a player who loses together with a stronger one could gain points.
      const most = result === "lost" ? rating : Infinity;
      return {
        rating: Math.min(most, Math.round(mu * SCALE)),
        deviation: Math.round(sigma * SCALE),
      };
    });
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
