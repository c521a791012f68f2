import type { ComponentChild, ComponentChildren } from "preact";
import english from "./locales/en.generated";
import type { Params } from "./locales/keys.generated";

type Plain = Params<string | number, never>;
type Rich = Params<ComponentChild, (words: ComponentChildren) => ComponentChild>;
type Key = keyof Plain;
/** The key of a message without parameters. A table made at module load holds these, never words. */
export type Label = { [K in Key]: Plain[K] extends [] ? K : never }[Key];

export const locale = "en";
const catalogue = english as unknown as Record<Key, (params?: object) => unknown[]>;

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

export const listOf = (items: string[]) =>
  new Intl.ListFormat(locale, { type: "unit" }).format(items);

export const dollars = (amount: number) =>
  amount.toLocaleString(locale, {
    style: "currency",
    currency: "USD",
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
