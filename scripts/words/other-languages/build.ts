import { alphabetOf } from "../../../src/domain/letters/alphabet";
import { toPuzzleCase } from "../../../src/domain/letters/letters";
import { DICTIONARY_LENGTHS } from "../../../src/words/built-in/dictionary";
import type { VocabularyLevel } from "../../../src/domain/entries/lexicon";
import { readStock } from "../../../src/words/built-in/stocks";
import { rateDifficulty } from "../difficulty";
import { type DataFiles, readList, sortedRows } from "../files";
import { readBlocklist } from "./blocklist";
import { possibleForms } from "./endings";
import { isInAlphabet, type OtherLanguage, wordsOf } from "./languages";
import { buildRareGuesses } from "./rare-guesses";
import { loadSpeller, type Speller } from "./speller";
import { readPrintedWords } from "./tesseract";

// On SCOWL's scale, which the coach knows.
const TIERS: Record<VocabularyLevel, number> = { basic: 10, everyday: 20, wide: 35 };
const INFLECTED_TIER = 35;
const RARE_TIER = 50;
const LONGEST_RARE_WORD = 7;

const lower = (text: string) => text.toLowerCase();
const isGuessable = (word: string) => DICTIONARY_LENGTHS.includes(word.length);
// In the order that the file will have once it is rewritten, or a second build would differ.
const answersOf = (language: OtherLanguage) => [
  ...readStock(language, "common").sort((one, other) => (one.answer < other.answer ? -1 : 1)),
  ...readStock(language, "themed"),
];

export async function buildLanguage(language: OtherLanguage): Promise<DataFiles> {
  const speller = await loadSpeller(language);
  const printed = readPrintedWords(language);
  const capitals = (word: string) => toPuzzleCase(word, language);
  const { fold } = alphabetOf(language);

  const tiers = tiersOfWrittenWords(language);
  const guesses = [
    ...answersOf(language).map(({ answer }) => answer),
    ...findGuesses(language, [...tiers.keys()], printed, speller).map(capitals),
    ...readList(language, "extra-guesses").map(capitals),
  ].filter(isGuessable);
  const isUnfit = unfitness(language);
  const readable = [...withRelatives(language, tiers, printed, speller)]
    .filter(([word]) => tiers.has(word) || !isUnfit(capitals(word)))
    .map(([word, tier]) => [capitals(word), tier]);

  // Of the spellings that a guess can't tell apart, the first is kept.
  const spellings = [...new Map(guesses.toReversed().map((word) => [fold(word), word])).values()];
  const dictionaries = DICTIONARY_LENGTHS.map((length): [string, string[]] => [
    `${language}/guesses-${length}.txt`,
    spellings.filter((word) => word.length === length).sort(),
  ]);
  return {
    [`${language}/secret-words.tsv`]: ["answer\tvocabulary\tdifficulty", ...rateSecrets(language)],
    [`${language}/reading-words.tsv`]: ["word\ttier", ...sortedRows(readable)],
    [`${language}/unsuggested-words.txt`]: spellings.filter(isUnfit).map(fold).sort(),
    ...Object.fromEntries(dictionaries),
    ...(await buildRareGuesses(language, spellings, speller)),
  };
}

/** The words of the language's answers, clues and categories that its dictionary doesn't know. */
export async function findMisspellings(language: OtherLanguage): Promise<string[]> {
  const speller = await loadSpeller(language);
  const excused = new Set(readList(language, "not-in-dictionary").map(lower));
  const texts = [...readStock(language, "themed"), ...readStock(language, "phrases")].flatMap(
    ({ answer, category, clue }) => [answer, category ?? "", clue ?? ""],
  );
  const secrets = readStock(language, "common").map(({ answer }) => lower(answer));
  return [
    ...secrets.filter((word) => !speller.isWord(word)),
    ...[...new Set(wordsOf(lower(texts.join(" "))))].filter(
      (word) => !speller.isKnown(word) && !excused.has(word),
    ),
  ];
}

function rateSecrets(language: OtherLanguage): string[] {
  const { fold } = alphabetOf(language);
  const secrets = readStock(language, "common");
  const tiers = new Map(secrets.map(({ answer, vocabulary }) => [fold(answer), TIERS[vocabulary]]));
  const difficulties = new Map(rateDifficulty([...tiers.keys()], tiers));
  return sortedRows(
    secrets.map(({ answer, vocabulary }) => [
      answer,
      vocabulary,
      difficulties.get(fold(answer)) ?? "",
    ]),
  );
}

/**
 * The secrets, the themed words and the words of the clues, which bring the articles and
 * prepositions. The phrases are left out, so that a computer player has not seen its puzzle.
 */
function tiersOfWrittenWords(language: OtherLanguage): Map<string, number> {
  const entries = answersOf(language);
  const tiers = new Map(
    entries.map(({ answer, vocabulary }) => [lower(answer), TIERS[vocabulary]]),
  );
  const seen = new Set<string>();
  // A clue is printed with its ligatures, but an answer spells them out.
  const clues = entries.map(({ clue }) => lower(clue ?? "").replaceAll("œ", "oe"));
  for (const word of clues.flatMap(wordsOf)) {
    tiers.set(word, seen.has(word) ? TIERS.basic : (tiers.get(word) ?? TIERS.everyday));
    seen.add(word);
  }
  return tiers;
}

/** Adds those words' forms that are seen in print, and every short word that is. */
function withRelatives(
  language: OtherLanguage,
  tiers: Map<string, number>,
  printed: Set<string>,
  speller: Speller,
): Map<string, number> {
  const forms = new Set([...tiers.keys()].flatMap((word) => possibleForms(word, language)));
  const relatives = [...printed]
    .filter((word) => forms.has(word) || (word.length > 1 && word.length <= LONGEST_RARE_WORD))
    .filter((word) => !word.includes("œ") && speller.isWord(word))
    .map((word) => [word, forms.has(word) ? INFLECTED_TIER : RARE_TIER] as const);
  return new Map([...relatives, ...tiers]);
}

/** The written and printed words and then their other forms, where the dictionary agrees. */
function findGuesses(
  language: OtherLanguage,
  written: string[],
  printed: Set<string>,
  speller: Speller,
): string[] {
  const known = [...written, ...printed]
    .map((word) => word.replace("œ", "oe"))
    .filter((word) => word.length <= 10 && speller.isWord(word));
  const candidates = new Set(known.filter(isGuessable));
  for (const word of known) {
    for (const form of possibleForms(word, language)) if (isGuessable(form)) candidates.add(form);
  }
  return [...candidates].filter((word) => isInAlphabet(word) && speller.isWord(word));
}

/** Tests a word in capitals. It errs towards yes, as it takes any likeness to a blocked word. */
function unfitness(language: OtherLanguage): (word: string) => boolean {
  const keyOf = (word: string) => alphabetOf(language).fold(toPuzzleCase(word, language));
  const secrets = new Set(answersOf(language).map(({ answer }) => keyOf(answer)));
  const { entries } = readBlocklist(language);
  const unfit = new Set(
    entries.flatMap((word) => [word, ...possibleForms(word, language)]).map(keyOf),
  );
  return (word) => unfit.has(keyOf(word)) && !secrets.has(keyOf(word));
}
