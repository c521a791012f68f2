import { countWords } from "../likeness";
import { isNumbered } from "../markup";
import { share } from "../rows";
import { CELL_BREAK, type TextLine } from "./lines";

const MAX_TITLE_LINES = 4;
const TITLE_WORDS = [
  /\b(week|unit|lesson|chapter|grade|year|list|semana|unidad|semaine|woche|lektion) #?\d/i,
  /\b(spelling|vocab(ulary)?|sight|hangman|my|our) (words|list|test)\b/i,
  /\b(word ?list|list of|liste de|lista de|wortliste)\b/i,
  /\S (vocab(ulary)?|vocabulario|vocabulaire|vokabeln)\b/i,
  /^(name|date|class|teacher) ?: ?(_|$)/i,
  /^(exported|generated|created|printed|updated)( on| by| from| at|:| \d)/i,
];

export const hasTitleWords = (text: string) => TITLE_WORDS.some((words) => words.test(text));

/** The lines at the top that are about the list. */
export function titlesOf(lines: readonly TextLine[]): readonly TextLine[] {
  for (let count = Math.min(MAX_TITLE_LINES, lines.length - 1); count > 0; count--) {
    if (areTitles(lines.slice(0, count), lines.slice(count))) return lines.slice(0, count);
  }
  return [];
}

function areTitles(top: readonly TextLine[], below: readonly TextLine[]): boolean {
  const texts = below.map(({ text }) => text.slice(0, 200).trim());
  const setApart = !!below[0]?.afterBlank && share(below.slice(1), (one) => !!one.afterBlank) < 0.5;
  const mostly = (test: (text: string) => boolean) => share(texts, test) >= 0.8;
  const isTitle = (text: string) => {
    if (isNumbered(text)) return false;
    const hasCells = CELL_BREAK.test(text);
    const worded = hasTitleWords(text) && share(texts, hasTitleWords) < 0.3;
    if (worded) return setApart || !hasCells || !texts.some((other) => CELL_BREAK.test(other));
    if (hasCells) return false;
    if (mostly(isNumbered)) return true;
    const wordy = countWords(text) >= 3 || (countWords(text) === 2 && /\d/.test(text));
    if (mostly((other) => CELL_BREAK.test(other))) return wordy || (setApart && /\s/.test(text));
    return setApart && wordy && mostly((other) => countWords(other) <= 2);
  };
  // A line too long to be a title is a run of words.
  return top.every(({ text, heading }) => !heading && text.length <= 200 && isTitle(text.trim()));
}
