import { message } from "../message";
import { type Refusal, refuseField } from "../refusal";

export const ENGLISH = "en";

/** The canonical form of a language tag that `Intl` knows. `path` names the field it came in. */
export function parseLanguage(tag: string, path: string): string | Refusal {
  try {
    const { language, baseName } = new Intl.Locale(tag.trim());
    const names = new Intl.DisplayNames(ENGLISH, { type: "language", fallback: "none" });
    if (language !== "und" && names.of(language)) return baseName;
  } catch {
    // Malformed tags get the same answer as unknown ones.
  }
  return refuseField(path, message("language.unknown", { tag }));
}

/** A tag without its region or script, so `es` for `es-MX`. */
export const bareLanguage = (tag: string): string => tag.split("-")[0] ?? tag;

/** Whether two tags name one language, as `en` and `en-GB` do. */
export function isSameLanguage(one: string, other: string): boolean {
  return bareLanguage(one) === bareLanguage(other);
}

export function isEnglish(language: string): boolean {
  return isSameLanguage(language, ENGLISH);
}
