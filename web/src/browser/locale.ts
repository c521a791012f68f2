import { readStored, store } from "./storage";

const languageOf = (tag: string) => tag.toLowerCase().replace(/-.*/, "");

/** The language that was chosen on this device, or else the first that the browser asks for. */
export function wantedLocale(offered: readonly string[]): string {
  const wanted = [readStored("locale") ?? "", ...navigator.languages].map(languageOf);
  return wanted.find((language) => offered.includes(language)) ?? "en";
}

/** The browser's own variety of a language, such as en-US, which decides how dates are written. */
export const varietyOf = (locale: string) =>
  navigator.languages.find((tag) => languageOf(tag) === locale) ?? locale;

/** Loads the page again, so that what the server has said on it changes language too. */
export function switchLocale(locale: string): void {
  store({ locale });
  location.reload();
}
