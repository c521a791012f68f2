import { LANGUAGES_WITH_WORDS } from ".";
import { listed } from "../../domain/phrasing";
import { once, readTable } from "./files";

export interface Language {
  readonly language: string;
  readonly name: string;
  readonly nativeName: string;
  /** The capitals to put on a keyboard, one for each that the language tells apart. */
  readonly alphabet: readonly string[];
  readonly hasWords: boolean;
}

export const listLanguages = once((): readonly Language[] =>
  readTable("alphabets.tsv", ([language = "", name = "", nativeName = "", letters = ""]) => ({
    language,
    name,
    nativeName,
    alphabet: letters.split(" "),
    hasWords: LANGUAGES_WITH_WORDS.includes(language),
  })),
);

export function noWordsIn(tag: string): string {
  return `There are built-in words in ${listed(LANGUAGES_WITH_WORDS)}, but none in ${tag}.`;
}
