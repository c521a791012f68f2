import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { linesOf, once, readData } from "./built-in/files";

// Obscenities and slurs in what people type. Most count only as whole words, since Hassan, Dickson
// and György each hold one.

/** These are part of no innocent word, so they count inside one too. */
const OFFENSIVE_ANYWHERE =
  /fuck|nigg(er|a(?!rd))|faggot|asshole|(?<!s)cunt|bitch|blowjob|handjob|masturbat|whore/;
/** Names and ordinary words that the patterns of `obscenity`, or the lists, take for others. */
const ALLOWED = new Set(
  "abbos abo abos bestial bich bích fanal filiberto fkk fock fu kanal negro panal pañal rappe rapé râpe râpé râpée scat".split(
    " ",
  ),
);

const SYMBOL = String.raw`[\p{L}\p{M}\p{N}\p{DI}@$*]`;
const SPELLED_OUT = String.raw`(?<!${SYMBOL})(?:\p{L}[\s\p{P}]+){2,}\p{L}(?!${SYMBOL})`;
/** A word, with any signs that stand for its letters, as in `sh!t`, or one that is spelled out. */
const WORD = new RegExp(`${SPELLED_OUT}|${SYMBOL}+(?:!${SYMBOL}+)*`, "gu");
/** The words that are run together in `BigName99`. */
const PART = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu;
/** These can make a screen show any text from right to left. */
const TURNS_TEXT_ROUND = /[\u061c\u200f\u202b\u202e\u2067]/u;

const listed = once(() => new Set(linesOf(readData("offensive-words.txt"))));
const matcher = once(
  () => new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
);

const withoutAccents = (word: string) => word.normalize("NFKD").replace(/\p{M}/gu, "");

function isOffensiveAlone(typed: string): boolean {
  const written = typed.toLowerCase();
  if (ALLOWED.has(written)) return false;
  const word = withoutAccents(written);
  if (listed().has(written) || listed().has(word) || OFFENSIVE_ANYWHERE.test(word)) return true;
  // The library sees through disguises such as 5hit. Its match stops at the first of a repeated letter.
  return matcher()
    .getAllMatches(word)
    .some(
      ({ startIndex, endIndex }) => startIndex === 0 && new Set(word.slice(endIndex)).size === 1,
    );
}

function isOffensiveWord(typed: string): boolean {
  const word = typed.normalize("NFKC").replace(/[^\p{L}\p{M}\p{N}@$*!]|\p{DI}/gu, "");
  return [...new Set([word, ...(word.match(PART) ?? [])])].some(isOffensiveAlone);
}

export function isOffensive(text: string): boolean {
  const readings = TURNS_TEXT_ROUND.test(text) ? [text, [...text].reverse().join("")] : [text];
  return readings.flatMap((reading) => reading.match(WORD) ?? []).some(isOffensiveWord);
}

/** Puts asterisks for each offensive word of a text, unless `answer` has that word too. */
export function maskOffensive(text: string, answer: string): string {
  const inAnswer = new Set(answer.match(WORD)?.map(withoutAccents));
  return text.replace(WORD, (word) =>
    isOffensiveWord(word) && !inAnswer.has(withoutAccents(word)) ? word.replace(/\S/gu, "*") : word,
  );
}
