import type { Refusal } from "../domain/refusal";

/** What a write can find to be no longer true. A conflict names the first of these that failed. */
export type Guard =
  /** The game is at the version that was read. */
  | "game-version"
  /** The player has not been deleted. */
  | "player"
  /** No request with this Idempotency-Key has been stored. */
  | "receipt"
  /** The token or the code that was shown is still valid. */
  | "credential"
  /** The group has not been deleted. */
  | "group"
  /** The player is still a member of the group. */
  | "membership"
  /** The caller is still an owner of the group. */
  | "ownership"
  /** The group would still have an owner who can sign in. */
  | "another-owner"
  /** The group has room for more members. */
  | "member-room"
  /** No member of the group has the name. */
  | "name"
  /** No other member of the group has the external id. */
  | "external-id"
  /** The player has room for another group. */
  | "group-room"
  /** The group has room for another challenge. */
  | "challenge-room"
  /** Nobody has begun the puzzle, or the challenge. */
  | "unplayed"
  /** The owner has room for another list. */
  | "list-room"
  /** No other game has changed a rating since it was read. */
  | "rating"
  /** A row that was read is as it was, or a purge found something to delete. */
  | "row"
  /** A statement without a guard broke a unique key or a foreign key. */
  | "key";

/** What to answer when one of these guards fails. */
export type Refusals = Partial<Record<Guard, Refusal>>;
