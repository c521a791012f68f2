// Every form of every word in Hunspell's Spanish and French dictionaries. What is made from them is
// under the MPL, so it has files of its own. German's dictionary is under the GPL, and is left out.
import { alphabetOf } from "../../../src/domain/letters/alphabet";
import { toPuzzleCase } from "../../../src/domain/letters/letters";
import {
  DICTIONARY_LENGTHS,
  LANGUAGES_WITH_RARE_GUESSES,
} from "../../../src/words/built-in/dictionary";
import type { DataFiles } from "../files";
import { importSource, sourceFile } from "../packages";
import { isInAlphabet, type OtherLanguage } from "./languages";
import type { Speller } from "./speller";

interface Reader {
  seqAffWords(
    onEntry: undefined,
    maxDepth: number,
  ): Iterable<{ word: string; flags: { isKeepCase?: boolean } }>;
}

interface Library {
  HunspellReader: { createFromFiles(affixes: string, dictionary: string): Promise<Reader> };
}

// Spanish adds a plural to a derived word. In French a second affix is an elision, such as l’.
const AFFIXES_A_WORD: Partial<Record<OtherLanguage, number>> = { es: 2, fr: 1 };

const noticeFor = (language: OtherLanguage) =>
  `# Made from dictionary-${language}: see ../licenses/dictionary-${language}.txt. This file is ` +
  "subject to the terms of the Mozilla Public License, v. 2.0: see ../licenses/mpl-2.0.txt.";

/** `familiar` are the guesses of the other files, in capitals. */
export async function buildRareGuesses(
  language: OtherLanguage,
  familiar: readonly string[],
  speller: Speller,
): Promise<DataFiles> {
  if (!LANGUAGES_WITH_RARE_GUESSES.includes(language)) return {};
  const { fold } = alphabetOf(language);
  const taken = new Set(familiar.map(fold));
  const rare: string[] = [];
  // Sorted, so that of the spellings that a guess can't tell apart, the plainest is kept.
  for (const form of [...(await readForms(language))].sort()) {
    const word = toPuzzleCase(form, language);
    if (taken.has(fold(word)) || !speller.isWord(form)) continue;
    taken.add(fold(word));
    rare.push(word);
  }
  return Object.fromEntries(
    DICTIONARY_LENGTHS.map((length) => [
      `${language}/rare-guesses-${length}.txt`,
      [noticeFor(language), ...rare.filter((word) => word.length === length).sort()],
    ]),
  );
}

/** Those that Lingo could take. A name has a capital, and a symbol such as kmol keeps its case. */
async function readForms(language: OtherLanguage): Promise<Set<string>> {
  const { HunspellReader } = await importSource<Library>("hunspell-reader/dist/index.js");
  const files = sourceFile(`dictionary-${language}/index`);
  const reader = await HunspellReader.createFromFiles(`${files}.aff`, `${files}.dic`);
  const forms = new Set<string>();
  for (const { word, flags } of reader.seqAffWords(undefined, AFFIXES_A_WORD[language] ?? 1)) {
    const form = word.replace("œ", "oe");
    const fits = DICTIONARY_LENGTHS.includes(form.length) && isInAlphabet(form);
    if (fits && !flags.isKeepCase) forms.add(form);
  }
  return forms;
}
