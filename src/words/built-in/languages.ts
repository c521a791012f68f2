import { LANGUAGES_WITH_WORDS } from ".";
import { type Message, message } from "../../domain/message";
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

export function noWordsIn(tag: string): Message {
  return message("language.no-words", { languages: LANGUAGES_WITH_WORDS, tag });
}
