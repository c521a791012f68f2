import { parseLanguage } from "../domain/letters/language";
import { isRefusal, type Refusal } from "../domain/refusal";

const NAMED_IN = ["en", "es", "fr", "de"];
const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");

const plain = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
const namesIn = (locale: string) =>
  new Intl.DisplayNames(locale, { type: "language", fallback: "none" });

let codes: Map<string, string> | undefined;

function readCodes(): Map<string, string> {
  const namers = NAMED_IN.map(namesIn);
  const known = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => namers[0]?.of(code) && new Intl.Locale(code).language === code,
  );
  return new Map(
    known.flatMap((code) =>
      [...namers, namesIn(code)].map((names) => [plain(names.of(code) ?? code), code] as const),
    ),
  );
}

/** The code of a language, from its own name or its English, Spanish, French or German one. */
export function languageNamed(name: string): string | undefined {
  return (codes ??= readCodes()).get(plain(name));
}

/** A list's language may be given as `es` or as `Spanish`. `path` names the field it came in. */
export function parseLanguageOrName(text: string, path: string): string | Refusal {
  const tag = parseLanguage(text, path);
  return isRefusal(tag) ? (languageNamed(text) ?? tag) : tag;
}
