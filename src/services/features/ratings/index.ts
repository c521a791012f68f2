import { isRated } from "../../../domain/match/match";
import { isCalledOff } from "../../../domain/match/seats";
import { itemAt } from "../../../domain/random";
import { findRating, type RatingStep, saveRating } from "../../../storage/scores/ratings";
import type { Amended, Feature, Parlor, Update } from "../../core/parlor";
import type { WaitTurn } from "../../core/queue";
import { endsGame } from "../../games/store";
import { ratingsBoard } from "./board";
import { inPoints, NEWCOMER, proven, ratingsAfter } from "./method";

function endsRatedGame(update: Update): boolean {
  const { match } = update.change;
  return endsGame(update) && isRated(match) && !isCalledOff(match);
}

/** A game shows its own rating changes, so they are added to the change that ends it. */
export const ratings: Feature = {
  amend: (update, parlor, waitTurn) =>
    endsRatedGame(update) ? rate(update, parlor, waitTurn) : null,
};

/** In order of id, so that no two games can wait for each other. */
function playersOf({ change: { match } }: Update) {
  return match.seats
    .flatMap(({ playerId, result, left }) =>
      playerId && result ? [{ playerId, result, hasQuit: !!left }] : [],
    )
    .sort((one, other) => (one.playerId < other.playerId ? -1 : 1));
}

async function rate(update: Update, { db }: Parlor, waitTurn: WaitTurn): Promise<Amended> {
  // A bot's games may all end at once, and each would conflict with the others.
  for (const { playerId } of playersOf(update)) await waitTurn(`rating ${playerId}`);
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
  const steps = players.map((player, index): RatingStep => {
    const after = itemAt(afters, index);
    return { ...player, after, points: proven(after) };
  });
  const seats = match.seats.map((seat) => {
    const step = steps.find(({ playerId }) => playerId === seat.playerId);
    if (!step) return seat;
    const ratingChange = inPoints(step.after).rating - inPoints(step.before ?? NEWCOMER).rating;
    return { ...seat, ratingChange };
  });
  return {
    change: { match: { ...match, seats }, events },
    statements: steps.flatMap((step) => saveRating(board, step)),
  };
}
