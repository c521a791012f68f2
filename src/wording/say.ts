import { createRequire } from "node:module";
import MessageFormat from "@messageformat/core";
import type { Message, MessageKey, ParamsOf } from "../domain/message";
import type { Locale } from "./locales";

/** Puts a message, or a key and its parameters, into one reader's language. */
export interface Say {
  (message: Message): string;
  <Key extends MessageKey>(key: Key, ...params: ParamsOf<Key>): string;
  readonly locale: string;
}

type Catalogue = Readonly<Record<MessageKey, string>>;
type Param = NonNullable<Message["params"]>[string];

/** `locale` decides the plural forms, and how numbers, money and lists are written. */
export function createSay(locale: string, catalogue: Catalogue): Say {
  const format = new MessageFormat(locale, { customFormatters: formatsOf(locale) });
  const compiled = new Map<MessageKey, (params: Record<string, unknown>) => string>();

  function render({ key, params = {} }: Message): string {
    let write = compiled.get(key);
    if (!write) compiled.set(key, (write = format.compile(catalogue[key])));
    const values: Record<string, unknown> = {};
    for (const [name, param] of Object.entries(params)) values[name] = valueOf(param);
    return String(write(values));
  }

  function valueOf(param: Param): unknown {
    if (typeof param !== "object") return param;
    return "key" in param ? render(param) : param.map((item) => String(valueOf(item)));
  }

  const say = (said: Message | MessageKey, params?: Message["params"]) =>
    render(typeof said === "string" ? { key: said, params } : said);
  return Object.assign(say, { locale });
}

/** The formats that a catalogue may use beside ICU's own, as in `{prize, money}`. */
function formatsOf(locale: string) {
  const list = (options: Intl.ListFormatOptions) => {
    const format = new Intl.ListFormat(locale, options);
    return (items: unknown) => format.format(items as string[]);
  };
  const dollars = new Intl.NumberFormat(locale, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    maximumFractionDigits: 0,
  });
  // The server doesn't know where its reader is, so it names the zone.
  const moments = new Intl.DateTimeFormat(locale, {
    dateStyle: "long",
    timeStyle: "long",
    timeZone: "UTC",
  });
  return {
    moment: (time: unknown) => moments.format(new Date(time as string)),
    money: (amount: unknown) => dollars.format(amount as number),
    and: list({ type: "conjunction" }),
    or: list({ type: "disjunction" }),
    commas: list({ type: "conjunction", style: "narrow" }),
    sentences: (items: unknown) => (items as string[]).join(" "),
  };
}

const load = createRequire(__filename);
const loaded = new Map<Locale, Say>();

/** A catalogue is read when it gets its first reader. */
export function sayIn(locale: Locale): Say {
  let say = loaded.get(locale);
  if (!say) {
    const catalogue = load(`./locales/${locale}.json`) as Catalogue;
    // British lists have no comma before "and".
    loaded.set(locale, (say = createSay(locale === "en" ? "en-GB" : locale, catalogue)));
  }
  return say;
}

export const english = sayIn("en");
