/** The languages that Parlor speaks. Each has a catalogue in this folder, and one in the web app. */
export const LOCALES = ["en", "es", "fr", "de"] as const;

export type Locale = (typeof LOCALES)[number];

export const isLocale = (tag: unknown): tag is Locale => LOCALES.includes(tag as Locale);
