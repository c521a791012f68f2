import { readLanguages } from "../api/games";
import type { Schemas } from "../api/types";
import { useLoad } from "./use-load";

const ENGLISH = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

// They are the same all day, so they are asked for once.
let known: Schemas["LanguageSummary"][] | undefined;

export function useLanguages(): Schemas["LanguageSummary"][] {
  useLoad(async () => (known ??= await readLanguages()));
  return known ?? [];
}

/** A language's keys. `isKnown` is false where they are only a stand-in. */
export function useAlphabet(tag: string): { letters: string[]; isKnown: boolean } {
  const languages = useLanguages();
  const [base] = tag.split("-");
  const named = (wanted?: string) => languages.find(({ language }) => language === wanted);
  const letters = (named(tag) ?? named(base))?.alphabet;
  if (letters) return { letters, isKnown: true };
  const isWaiting = languages.length === 0 && base !== "en";
  return { letters: isWaiting ? [] : ENGLISH, isKnown: base === "en" };
}
