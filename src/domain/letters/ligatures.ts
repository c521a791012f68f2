import { LRUCache } from "lru-cache";

// Unicode takes most ligatures apart by itself, but not these.
// prettier-ignore
const PARTS: Readonly<Record<string, string>> = {
  Æ: "AE", æ: "ae", Œ: "OE", œ: "oe", װ: "וו", ױ: "וי", ײ: "יי",
};
const JOINED = new RegExp(`[${Object.keys(PARTS).join("")}]`, "gu");
const SEVERAL_LETTERS = /^[\p{Lu}\p{Ll}\p{Lo}]{2,}$/u;

const collators = new LRUCache<string, Intl.Collator>({
  max: 32,
  memoMethod: (language) => new Intl.Collator([language, "en"], { sensitivity: "base" }),
});

/** Sorts as the language does, blind to case and to the accents that it ignores. */
export function collatorOf(language: string): Intl.Collator {
  return collators.memo(language);
}

function takeApart(text: string): string {
  return text
    .normalize("NFKD")
    .replace(JOINED, (ligature) => PARTS[ligature] ?? ligature)
    .normalize("NFC");
}

/** Writes out each ligature that the language sorts as its letters: French Œ, but not Danish Æ. */
export function withoutLigatures(text: string, language: string): string {
  if (takeApart(text) === text) return text;
  return text.replace(/\p{L}/gu, (letter) => {
    const parts = takeApart(letter);
    const isLigature =
      SEVERAL_LETTERS.test(parts) && collatorOf(language).compare(letter, parts) === 0;
    return isLigature ? parts : letter;
  });
}
