/** What a write can find to be no longer true. A conflict names the first of these that failed. */
export type Guard =
  /** The game is at the version that was read. */
  | "game-version"
  /** The player has not been deleted. */
  | "player"
  /** No request with this Idempotency-Key has been stored. */
  | "receipt"
  /** The owner has room for another list. */
  | "list-room"
  /** A row that was read is as it was, or a purge found something to delete. */
  | "row"
  /** A statement without a guard met a key that is taken, or one that is gone. */
  | "key";
