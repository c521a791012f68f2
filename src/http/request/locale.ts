import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";
import { bareLanguage, ENGLISH } from "../../domain/letters/language";
import { isLocale, type Locale } from "../../wording/locales";
import { type Say, sayIn } from "../../wording/say";

// A school's browsers all send the same few headers, so each is read once.
const byHeader = new LRUCache<string, Locale>({ max: 200 });

function localeOf(request: Request): Locale {
  const asked = request.url.includes("?") ? request.query.locale : undefined;
  if (isLocale(asked)) return asked;
  const header = request.headers["accept-language"];
  if (!header) return ENGLISH;
  const known = byHeader.get(header);
  if (known) return known;
  // Matched here, since Express would let a later "en" beat "es-MX".
  const accepted = request.acceptsLanguages().map((tag) => bareLanguage(tag.toLowerCase()));
  const locale = accepted.find(isLocale) ?? ENGLISH;
  byHeader.set(header, locale);
  return locale;
}

/** The language of whoever will read a response, which is marked with it. */
export function sayFor(response: Response): Say {
  const locale = localeOf(response.req);
  if (!response.headersSent) response.setHeader("Content-Language", locale);
  return sayIn(locale);
}
