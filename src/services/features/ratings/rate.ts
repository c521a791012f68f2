import { isRated } from "../../../domain/match/match";
import { isCalledOff } from "../../../domain/match/seats";
import { itemAt } from "../../../domain/random";
import type { Guard } from "../../../storage/guards";
import { findRating, type RatingStep, saveRating } from "../../../storage/scores/ratings";
import { endsGame, type Projection, type Update } from "../../games/update";
import type { Parlor } from "../../core/parlor";
import { ratingsBoard } from "./board";
import { inPoints, NEWCOMER, proven, ratingsAfter } from "./method";

// Each try that fails does so because another of these players' games was stored.
const MAX_TRIES = 50;

function endsRatedGame(update: Update): boolean {
  const { match } = update.change;
  return endsGame(update) && isRated(match) && !isCalledOff(match);
}

/**
 * Gives `store` the updates with the ratings of a game that ends in them. A game shows its own
 * rating changes, so this comes before its reply and its write are made.
 */
export function withRatings<Stored extends { readonly conflict: Guard | null }>(
  parlor: Parlor,
  updates: readonly Update[],
  store: (updates: readonly Update[]) => Promise<Stored>,
): Promise<Stored> {
  const ending = updates.find(endsRatedGame);
  if (!ending) return store(updates);

  const attempt = async (tries = 1): Promise<Stored> => {
    const rated = await rate(parlor, ending);
    const stored = await store(updates.with(updates.indexOf(ending), rated));
    return stored.conflict === "rating" && tries < MAX_TRIES ? attempt(tries + 1) : stored;
  };
  // A bot's games may all end at once. In one process they take turns, which spares the retries.
  const inTurn = playersOf(ending).reduceRight(
    (task: () => Promise<Stored>, { playerId }) =>
      () =>
        parlor.queue(`rating ${playerId}`, task),
    attempt,
  );
  return inTurn();
}

/** In order of id, so that no two games can wait for each other. */
function playersOf({ change: { match } }: Update) {
  return match.seats
    .flatMap(({ playerId, result, left }) =>
      playerId && result ? [{ playerId, result, hasQuit: !!left }] : [],
    )
    .sort((one, other) => (one.playerId < other.playerId ? -1 : 1));
}

async function rate({ db }: Parlor, update: Update): Promise<Update> {
  const { match, events } = update.change;
  const board = ratingsBoard(match.game, match.groupId);
  const players = await Promise.all(
    playersOf(update).map(async (player) => ({
      ...player,
      before: await findRating(db, board, player.playerId),
    })),
  );
  const afters = await ratingsAfter(
    players.map(({ before = NEWCOMER, result, hasQuit }) => ({ ...before, result, hasQuit })),
  );
  const ratings = players.map((player, index): RatingStep => {
    const after = itemAt(afters, index);
    return { ...player, after, points: proven(after) };
  });
  const seats = match.seats.map((seat) => {
    const step = ratings.find(({ playerId }) => playerId === seat.playerId);
    if (!step) return seat;
    const ratingChange = inPoints(step.after).rating - inPoints(step.before ?? NEWCOMER).rating;
    return { ...seat, ratingChange };
  });
  return { before: update.before, change: { match: { ...match, seats }, events }, ratings };
}

export const projectRatings: Projection = (update) => {
  if (!endsRatedGame(update)) return [];
  if (!update.ratings) throw new Error("A rated game can only end through withRatings");
  const { game, groupId } = update.change.match;
  return update.ratings.flatMap((step) => saveRating(ratingsBoard(game, groupId), step));
};
