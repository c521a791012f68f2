import type { GameTypes, WordRules } from "../games/engine";
import { type RatedEntry, respelled } from "./entry";
import { ENGLISH } from "../letters/language";
import { tidy, whyUnplayable } from "../letters/letters";

const categoryKey = (category: string) => tidy(category).toLowerCase();

// A long list has few categories, so each is compared once.
function matching(wanted: string): (category: string | null) => boolean {
  const verdicts = new Map<string, boolean>();
  return (category) => {
    if (category === null) return false;
    const verdict = verdicts.get(category) ?? categoryKey(category) === categoryKey(wanted);
    verdicts.set(category, verdict);
    return verdict;
  };
}

/** Makes the test of whether a game with these options may draw an entry. */
export function eligibility<Game extends GameTypes>(
  rules: WordRules<Game>,
  options: Game["options"],
): (entry: RatedEntry) => boolean {
  const isInCategory = options.category === undefined ? () => true : matching(options.category);
  return (stored) => {
    if (!isInCategory(stored.category)) return false;
    const entry = respelled(stored, options.language ?? ENGLISH);
    return (
      (rules.suits?.(entry, options) ?? true) &&
      !(whyUnplayable(entry.answer) ?? rules.objection?.(entry.answer))
    );
  };
}
