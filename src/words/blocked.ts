import { LRUCache } from "lru-cache";
import { alphabetOf } from "../domain/letters/alphabet";
import { ENGLISH, isSameLanguage } from "../domain/letters/language";
import { toPuzzleCase } from "../domain/letters/letters";
import { englishWords, wordsIn } from "./built-in";
import { once, readTable } from "./built-in/files";
import { isOffensive } from "./offensive";

const rows = once(() =>
  readTable("blocked-words.tsv", ([language = "", word = ""]) => ({ language, word })),
);

const foldedByLanguage = new LRUCache<string, ReadonlySet<string>>({
  max: 32,
  memoMethod(tag) {
    // The table has both written forms of Norwegian under one name.
    const name = tag.replace(/^n[bn]\b/, "no");
    const own = rows().filter(({ language }) => isSameLanguage(language, name));
    return new Set(own.map(({ word }) => alphabetOf(tag).fold(toPuzzleCase(word, tag))));
  },
});

/** Tests a word in capitals. A language with no built-in words also keeps clear of English ones. */
export function blockedIn(language = ENGLISH): (word: string) => boolean {
  return (word) => {
    const folded = alphabetOf(language).fold(word);
    return (
      (wordsIn(language) ?? englishWords).unsuggested().has(folded) ||
      foldedByLanguage.memo(language).has(folded) ||
      isOffensive(word)
    );
  };
}
