import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { alphabetOf } from "../../../src/domain/letters/alphabet";
import { importSource, loadSource, sourceFile } from "../packages";
import type { OtherLanguage } from "./languages";

// These dictionaries are copyleft, or of unknown origin, so here they are only asked yes or no.

type Lookup = (word: string) => boolean;

interface Hunspell {
  mountBuffer(contents: Buffer): string;
  create(affixes: string, dictionary: string): { spell: Lookup };
}

/** Both take a word in lower case, with its accents. */
export interface Speller {
  /** Whether it may be a secret or a guess. */
  isWord: Lookup;
  /** Whether it may stand in a clue or a phrase, as a name may. */
  isKnown: Lookup;
}

const inEitherCase =
  (knows: Lookup): Lookup =>
  (word) =>
    knows(word) || knows(word.charAt(0).toUpperCase() + word.slice(1));

export async function loadSpeller(language: OtherLanguage): Promise<Speller> {
  const hunspell = await loadHunspell(language);
  switch (language) {
    case "es": {
      // Hunspell's lacks many diminutives and American words. The second list has no accents.
      const more = new Set(loadSource<string[]>("an-array-of-spanish-words"));
      return {
        isWord: hunspell,
        isKnown: (word) =>
          inEitherCase(hunspell)(word) ||
          more.has(alphabetOf("es").fold(word.toUpperCase()).toLowerCase()),
      };
    }
    case "fr": {
      // Answers spell out the ligature that the dictionary insists on.
      const isWord: Lookup = (word) =>
        hunspell(word) || (word.includes("oe") && hunspell(word.replace("oe", "œ")));
      return { isWord, isKnown: inEitherCase(isWord) };
    }
    case "de": {
      // Hunspell's lacks nouns as common as Hummel. Nouns have a capital, so names pass as words.
      const more = await loadGermanTrie();
      const isWord = inEitherCase((word) => more.has(word) || hunspell(word));
      return { isWord, isKnown: isWord };
    }
  }
}

async function loadHunspell(language: OtherLanguage): Promise<Lookup> {
  const { loadModule } = loadSource<{ loadModule: () => Promise<Hunspell> }>("hunspell-asm");
  const hunspell = await loadModule();
  const mount = (file: string) =>
    hunspell.mountBuffer(readFileSync(sourceFile(`dictionary-${language}/${file}`)));
  return hunspell.create(mount("index.aff"), mount("index.dic")).spell;
}

async function loadGermanTrie(): Promise<{ has: Lookup }> {
  const { decodeTrie } = await importSource<{ decodeTrie: (text: string) => { has: Lookup } }>(
    "cspell-trie-lib/dist/index.js",
  );
  const packed = readFileSync(sourceFile("@cspell/dict-de-de/de_DE.trie.gz"));
  return decodeTrie(gunzipSync(packed).toString());
}
