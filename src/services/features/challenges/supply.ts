import type { Challenge } from "../../../domain/challenges/challenge";
import { drawInRounds } from "../../../domain/challenges/draw";
import { drawingOptions } from "../../../domain/challenges/puzzles";
import type { WordPool } from "../../../domain/entries/lexicon";
import { itemAt } from "../../../domain/random";
import { message } from "../../../domain/message";
import { type Refusal, refuse } from "../../../domain/refusal";
import { LAST_PUZZLE } from "../../../storage/challenges/attempts";
import { insertPuzzles, readPuzzles, type StoredPuzzle } from "../../../storage/challenges/puzzles";
import type { Parlor } from "../../core/parlor";
import { pace } from "../../core/pacing";
import { secureRandom } from "../../core/randomness";
import { change } from "../../core/write";
import { eligibleIn, serverSource } from "../../games/words/sources";

// A challenge that never ends stores its puzzles as they come to be needed, a month at a time.

const DRAWN_AHEAD = 30;

/** What a challenge may draw. Never the host's own file, which an owner could then read. */
export async function poolOf(parlor: Parlor, challenge: Challenge, wanted = 1): Promise<WordPool> {
  const { game, listKey } = challenge;
  const selection = { game, options: drawingOptions(challenge, listKey !== null) };
  const source =
    listKey === null
      ? await serverSource({ ...parlor, hostWords: null }, selection, wanted)
      : { key: listKey, all: () => parlor.pools.list(listKey) };
  return eligibleIn(parlor, source, selection);
}

/** The puzzles `from` to `to`, which the challenge must have. */
export async function getPuzzles(
  parlor: Parlor,
  challenge: Challenge,
  from: number,
  to: number,
): Promise<StoredPuzzle[] | Refusal> {
  const read = () => readPuzzles(parlor.db, challenge.id, from, to);
  const stored = await read();
  if (challenge.puzzleCount !== null || stored.length > to - from) return stored;
  const refusal = await parlor.queue(challenge.id, () => drawThrough(parlor, challenge, to));
  return refusal ?? read();
}

function drawThrough(
  parlor: Parlor,
  challenge: Challenge,
  needed: number,
): Promise<Refusal | null> {
  return change(parlor, async () => {
    const stored = await readPuzzles(parlor.db, challenge.id, 1, LAST_PUZZLE);
    const taken = new Set(stored.map(({ puzzle }) => puzzle));
    const days = Array.from({ length: needed + DRAWN_AHEAD }, (_, index) => index + 1);
    const missing = days.filter((puzzle) => !taken.has(puzzle));
    // A request that was ahead in the queue has already drawn them.
    if ((missing[0] ?? Infinity) > needed) return { statements: [] };

    const pool = await poolOf(parlor, challenge);
    if (pool.length === 0) return refuse("no-matching-word", message("challenge.out-of-words"));
    const earlier = stored.map(({ answer }) => answer);
    const entries = await pace(drawInRounds(pool, earlier, missing.length, secureRandom));
    const isBuiltIn = challenge.listKey === null;
    const puzzles = missing.map((puzzle, at) => ({ ...itemAt(entries, at), puzzle, isBuiltIn }));
    return { statements: insertPuzzles(challenge.id, puzzles) };
  });
}
