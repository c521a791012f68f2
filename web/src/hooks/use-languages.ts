import { readLanguages } from "../api/games";
import type { Schemas } from "../api/types";
import { useLoad } from "./use-load";

// They are the same all day, so they are asked for once.
let known: Schemas["LanguageSummary"][] | undefined;

export function useLanguages(): Schemas["LanguageSummary"][] {
  useLoad(async () => (known ??= await readLanguages()));
  return known ?? [];
}
