import type { ComponentChild, ComponentChildren } from "preact";
import { wantedLocale } from "./browser/locale";
import type { Params } from "./locales/keys.generated";

type Plain = Params<string | number, never>;
type Rich = Params<ComponentChild, (words: ComponentChildren) => ComponentChild>;
type Key = keyof Plain;
/** The key of a message without parameters. A table made at module load holds these, never words. */
export type Label = { [K in Key]: Plain[K] extends [] ? K : never }[Key];

type Catalogue = Record<Key, (params?: object) => unknown[]>;

// Each becomes a file of its own, which is fetched only by its readers.
const CATALOGUES = import.meta.glob<Catalogue>(
  ["./locales/*.generated.ts", "!./locales/keys.generated.ts"],
  { import: "default" },
);

export const LOCALES = Object.keys(CATALOGUES).map((path) => path.split(/[/.]/).at(-3) ?? "");

/** The reader's language. It is the same for as long as the page lasts. */
export const locale = wantedLocale(LOCALES);
let catalogue: Catalogue;

/** Nothing can be said until this is done. */
export async function loadCatalogue(): Promise<void> {
  const load = CATALOGUES[`./locales/${locale}.generated.ts`];
  if (load) catalogue = await load();
}

const partsOf = (key: Key, params?: object) => [catalogue[key](params)].flat(Infinity);

export const say = <K extends Key>(key: K, ...[params]: Plain[K]): string =>
  partsOf(key, params).join("");

/** A sentence with elements in it. A parameter may be an element, and `<tag>…</tag>` calls `tag`. */
export function sayRich<K extends Key>(key: K, ...[params]: Rich[K]): ComponentChildren {
  const given: Record<string, unknown> = params ?? {};
  // Users' text is boxed, so that nothing in it is taken for a tag.
  const boxed = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === "string" ? { toString: () => value, text: value } : value,
  ]);
  const open: ComponentChild[][] = [[]];
  for (const part of partsOf(key, Object.fromEntries(boxed))) {
    const pieces = typeof part === "string" ? part.split(/(<\/?\w+>)/) : [part];
    for (const piece of pieces) {
      const [, slash, tag] = (typeof piece === "string" && /^<(\/?)(\w+)>$/.exec(piece)) || [];
      if (!tag)
        open.at(-1)?.push((piece as { text?: string } | null)?.text ?? (piece as ComponentChild));
      else if (!slash) open.push([]);
      else {
        const words = open.pop();
        open.at(-1)?.push((given[tag] as (words: ComponentChildren) => ComponentChild)(words));
      }
    }
  }
  return open[0];
}

/** The language of a new game's words. A catalogue names it, since not every language has any. */
export const usualLanguage = () => say("app.language-of-words");

const languageNamesIn = (reader: string) => new Intl.DisplayNames(reader, { type: "language" });
// Kept, since a menu names every language each time that it is drawn.
const languageNames = languageNamesIn(locale);

export const languageInASentence = (tag: string, reader = locale) =>
  (reader === locale ? languageNames : languageNamesIn(reader)).of(tag) ?? tag;

/** For a menu or a label, so with a capital. */
export function nameOfLanguage(tag: string, reader = locale): string {
  const name = languageInASentence(tag, reader);
  return name.charAt(0).toLocaleUpperCase(reader) + name.slice(1);
}

export const figureOf = (number: number) => number.toLocaleString(locale);

export const listOf = (items: string[]) =>
  new Intl.ListFormat(locale, { type: "unit" }).format(items);

export const dollars = (amount: number) =>
  amount.toLocaleString(locale, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: 0,
    maximumFractionDigits: 0,
  });

/** Rounded up, so that the wait is over by then. */
export function waitOf(ms: number) {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  return minutes < 120
    ? { unit: "minute", count: minutes }
    : { unit: "hour", count: Math.ceil(minutes / 60) };
}
