import type { Feature } from "./core/parlor";
import { challenges } from "./features/challenges";
import { groups } from "./features/groups";
import { lists } from "./features/lists";
import { practice } from "./features/practice";
import { ratings } from "./features/ratings";
import { scores } from "./features/scores";
import { seating } from "./features/seating";
import { words } from "./features/words";
import { games } from "./games";

/** A write runs their projections in this order. Games come first, since a game's version guards the rest. */
export const FEATURES: readonly Feature[] = [
  games,
  groups,
  scores,
  challenges,
  words,
  practice,
  ratings,
  seating,
  lists,
];
