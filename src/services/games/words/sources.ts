import { eligibility } from "../../../domain/entries/eligibility";
import type { Engine, SharedOptions } from "../../../domain/games/engine";
import type { RatedEntry } from "../../../domain/entries/entry";
import { ENGLISH, isEnglish, isSameLanguage } from "../../../domain/letters/language";
import { collatorOf } from "../../../domain/letters/ligatures";
import type { Plan } from "../../../domain/match/open";
import { itemAt } from "../../../domain/random";
import { isRefusal } from "../../../domain/refusal";
import { engineNamed, wordRulesOf } from "../../../domain/games/registry";
import { levelsFor, type WordPool } from "../../../domain/entries/lexicon";
import { select } from "../../../domain/work";
import { readEntriesAt, type Revision } from "../../../storage/lists/revisions";
import { LANGUAGES_WITH_WORDS, wordsIn } from "../../../words/built-in";
import type { HostWords } from "../../../words/host-file";
import { pace } from "../../core/pacing";
import type { Parlor } from "../../core/parlor";

/** Somewhere to draw secrets from: a list, the host's file or a built-in stock. */
export interface Source {
  readonly key: string;
  readonly size: number;
  entriesAt(positions: readonly number[]): Promise<RatedEntry[]>;
  all(): Promise<WordPool>;
}

export type Selection = Pick<Plan, "game" | "options">;

export function listSource({ db, pools }: Parlor, { key, count }: Revision): Source {
  return {
    key,
    size: count,
    entriesAt: (positions) => readEntriesAt(db, key, positions),
    all: () => pools.list(key),
  };
}

function memorySource(key: string, pool: WordPool): Source {
  return {
    key,
    size: pool.length,
    entriesAt: (positions) => Promise.resolve(positions.map((position) => itemAt(pool, position))),
    all: () => Promise.resolve(pool),
  };
}

export function puzzlesNeeded({ game, options }: Selection): number {
  return wordRulesOf(game).puzzleCount?.(options) ?? options.rounds ?? 1;
}

/** For a game without a list: the host's file if this game can play it, else the built-in words. */
export async function serverSource(
  parlor: Parlor,
  selection: Selection,
  wanted = puzzlesNeeded(selection),
): Promise<Source> {
  return (await hostSource(parlor, selection)) ?? builtInSource(parlor, selection, wanted);
}

async function builtInSource(
  parlor: Parlor,
  selection: Selection,
  wanted: number,
): Promise<Source> {
  const { language, category, vocabulary } = selection.options;
  const rules = wordRulesOf(selection.game);
  const stock = (category !== undefined && rules.categoryStock) || rules.stock;
  const words = wordsIn(language);
  let source = memorySource("none", []);
  if (!words) return source;
  for (const level of levelsFor(vocabulary)) {
    source = memorySource(`${words.language}/${stock}/${level}`, words.stocks[stock](level));
    if ((await eligibleIn(parlor, source, selection)).length >= wanted) break;
  }
  return source;
}

async function hostSource(parlor: Parlor, { game, options }: Selection): Promise<Source | null> {
  if (!parlor.hostWords || givesWayTo(options.language ?? ENGLISH, parlor.hostWords)) return null;
  const host = memorySource("host", parlor.hostWords.entries);
  // Options that no word of the host's file suits are refused. The built-in words are used only if
  // the file has nothing for the game's default options either.
  for (const tried of [defaultOptions(engineNamed(game)), options]) {
    if ((await eligibleIn(parlor, host, { game, options: tried })).length > 0) return host;
  }
  return null;
}

/** English is also what a game has when it names no language, so it always gets the host's words. */
function givesWayTo(asked: string, { language }: HostWords): boolean {
  const isAnother = language !== null && !isSameLanguage(asked, language);
  return isAnother && !isEnglish(asked) && wordsIn(asked) !== null;
}

/** The languages that get secrets of their own. Naming any other only loosens the rules. */
export function rankedLanguages({ hostWords }: Parlor): readonly string[] {
  if (!hostWords) return LANGUAGES_WITH_WORDS;
  return hostWords.language ? [...LANGUAGES_WITH_WORDS, hostWords.language] : [ENGLISH];
}

function defaultOptions(engine: Engine): SharedOptions {
  const options = engine.configure({}, null);
  return isRefusal(options) ? {} : options;
}

/** Every entry of a source that a game with these options may draw. */
export function eligibleIn(
  { pools }: Parlor,
  source: Pick<Source, "key" | "all">,
  { game, options }: Selection,
): Promise<WordPool> {
  const rules = wordRulesOf(game);
  // Games that differ only in how they are played share one selection.
  const narrowing = JSON.stringify(options, ["language", ...rules.optionNames.drawing]);
  return pools.remember(`${source.key} ${game} ${narrowing}`, async () =>
    pace(select(await source.all(), eligibility(rules, options))),
  );
}

/** The categories that a game without a list can be asked for. */
export async function categoriesOf(
  parlor: Parlor,
  engine: Engine,
  language = ENGLISH,
): Promise<string[]> {
  const stock = engine.words?.categoryStock;
  if (!stock) return [];
  const selection = { game: engine.name, options: { ...defaultOptions(engine), language } };
  const host = await hostSource(parlor, selection);
  const entries = host
    ? await eligibleIn(parlor, host, selection)
    : (wordsIn(language)?.stocks[stock]() ?? []);
  const categories = new Set(entries.map((entry) => entry.category));
  return [...categories].filter((category) => category !== null).sort(collatorOf(language).compare);
}
