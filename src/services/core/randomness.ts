import { createHash, randomInt } from "node:crypto";
import type { Random } from "../../domain/random";

export const secureRandom: Random = (bound) => randomInt(bound);

/** With a seed, each `stage` of a game has a repeatable sequence of its own. */
export function randomFor(seed: string | null, stage: string | number): Random {
  if (seed === null) return secureRandom;
  let draws = 0;
  // 48 bits leave a bias far too small to see for any bound used here.
  return (bound) =>
    createHash("sha256").update(`${stage}:${draws++}:${seed}`).digest().readUIntBE(0, 6) % bound;
}
