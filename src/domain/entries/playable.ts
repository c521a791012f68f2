import { ENGINES } from "../games/registry";
import { ENGLISH } from "../letters/language";
import { eligibility } from "./eligibility";
import type { RatedEntry } from "./entry";

/** For each word game by name, how many entries it can use with some choice of its options. */
export type Playable = Readonly<Record<string, number>>;

export function countPlayable(
  entries: readonly RatedEntry[],
  language: string | null,
  before: Playable = {},
): Playable {
  const counts = ENGINES.flatMap(({ name, words }) => {
    if (!words) return [];
    const isPlayable = eligibility(
      { ...words, suits: undefined },
      { language: language ?? ENGLISH },
    );
    return [[name, (before[name] ?? 0) + entries.filter(isPlayable).length] as const];
  });
  return Object.fromEntries(counts);
}
