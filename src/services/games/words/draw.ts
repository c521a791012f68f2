import { eligibility } from "../../../domain/entries/eligibility";
import type { Entry } from "../../../domain/entries/entry";
import { dueIn, unusedTest, withAnswer } from "../../../domain/entries/used";
import type { WordPool } from "../../../domain/entries/lexicon";
import { ENGLISH } from "../../../domain/letters/language";
import type { Plan } from "../../../domain/match/open";
import { type Message, message } from "../../../domain/message";
import { pick, type Random } from "../../../domain/random";
import { type Refusal, refuse } from "../../../domain/refusal";
import { engineNamed, titleOf, wordRulesOf } from "../../../domain/games/registry";
import { select, type Work } from "../../../domain/work";
import type { Revision } from "../../../storage/lists/revisions";
import { wordsIn } from "../../../words/built-in";
import { noWordsIn } from "../../../words/built-in/languages";
import type { Parlor } from "../../core/parlor";
import { pace } from "../../core/pacing";
import { randomFor } from "../../core/randomness";
import {
  categoriesOf,
  eligibleIn,
  listSource,
  puzzlesNeeded,
  serverSource,
  type Source,
} from "./sources";

// Two reads, since the first few entries usually suffice.
const SAMPLE_SIZES = [4, 44];
const CATEGORIES_NAMED = 30;

/** The puzzles of a new game, all different, and new to its series while any are; none for a game without words. */
export async function drawEntries(
  parlor: Parlor,
  plan: Plan,
  list: Revision | null,
): Promise<Entry[] | Refusal> {
  if (!engineNamed(plan.game).words) return [];
  const wanted = puzzlesNeeded(plan);
  const source = list ? listSource(parlor, list) : await serverSource(parlor, plan);
  const random = randomFor(plan.seed, "draw");

  const sampled = await sample(source, plan, wanted, random);
  if (sampled) return sampled;

  const eligible = await eligibleIn(parlor, source, plan);
  if (eligible.length < wanted) return explainShortage(parlor, plan, list, eligible.length);
  return pace(pickDue(eligible, plan, wanted, random));
}

function* pickDue(pool: WordPool, plan: Plan, wanted: number, random: Random): Work<Entry[]> {
  const { language = ENGLISH } = plan.options;
  const drawn: Entry[] = [];
  let used = plan.used;
  while (drawn.length < wanted) {
    const left = yield* select(pool, (entry) => !drawn.includes(entry));
    const entry = pick(yield* dueIn(left, used, language), random);
    drawn.push(entry);
    used = withAnswer(used, entry.answer, language);
  }
  return drawn;
}

// A few entries at random nearly always hold a playable one, so a long list needn't be read.
async function sample(
  source: Source,
  plan: Plan,
  wanted: number,
  random: Random,
): Promise<Entry[] | null> {
  if (source.size === 0) return null;
  const isEligible = eligibility(wordRulesOf(plan.game), plan.options);
  const isUnused = unusedTest(plan.used, plan.options.language ?? ENGLISH);
  const drawn = new Map<string, Entry>();
  for (const length of SAMPLE_SIZES) {
    for (const entry of await source.entriesAt(Array.from({ length }, () => random(source.size)))) {
      if (isEligible(entry) && isUnused(entry)) drawn.set(entry.answer, entry);
      if (drawn.size === wanted) return [...drawn.values()];
    }
  }
  return null;
}

async function explainShortage(
  parlor: Parlor,
  { game, options: { language, category, vocabulary } }: Plan,
  list: Revision | null,
  found: number,
): Promise<Refusal> {
  const engine = engineNamed(game);
  const shortage = (...sentences: Message[]) =>
    refuse("no-matching-word", message("common.sentences", { sentences }));
  if (found > 0) return shortage(message("draw.too-few-for-rounds", { found }));
  if (!list && language && !wordsIn(language)) {
    return shortage(noWordsIn(language), message("draw.send-own-words"));
  }
  const categories =
    category === undefined
      ? []
      : (list?.categories ?? (await categoriesOf(parlor, engine, language)));
  const named = categories.slice(0, CATEGORIES_NAMED);
  return shortage(
    message(list ? "draw.none-in-list" : "draw.none-on-server", { title: titleOf(game) }),
    ...(vocabulary && vocabulary !== "wide" ? [message("draw.try-wider")] : []),
    ...(named.length > 0 ? [message("draw.categories", { categories: named })] : []),
  );
}
