import type { GameTypes, WordRules } from "./engine";
import type { RatedEntry } from "./entry";
import { tidy } from "./letters";

const categoryKey = (category: string) => tidy(category).toLowerCase();

/** Makes the test of whether a game with these options may draw an entry. */
export function eligibility<Game extends GameTypes>(
  rules: WordRules<Game>,
  options: Game["options"],
): (entry: RatedEntry) => boolean {
  const wanted = options.category === undefined ? null : categoryKey(options.category);
  return (entry) =>
    (wanted === null || (entry.category !== null && categoryKey(entry.category) === wanted)) &&
    (rules.suits?.(entry, options) ?? true) &&
    !rules.objection?.(entry.answer);
}
