// Whatever the file's shape, a misreading leaves entries that don't look like a list, or like their
// neighbours. So a reading is checked as a whole, and a new shape needs no rule to be noticed.
import type { Entry } from "../../domain/entries/entry";
import { message } from "../../domain/message";
import type { Warn } from "./doubts";
import { countWords, hasStrayMark, isGarbled, likeness, otherScriptTest } from "./likeness";
import { cite, excerpt, isFilled, mean, share, valuesOf, type Column, type Table } from "./rows";

const ODD_ENTRIES_NAMED = 5;
const SAMPLE_SIZE = 400;

export interface Found extends Entry {
  readonly line: number;
}

/** Some from all over a list, so that a guess costs the same at any size. */
export function answersFrom(entries: readonly Entry[]): string[] {
  const stride = Math.ceil(entries.length / SAMPLE_SIZE);
  return entries.filter((_, at) => at % stride === 0).map(({ answer }) => answer);
}

export function checkEntries(
  entries: readonly Found[],
  columns: readonly Column[],
  warn: Warn,
): void {
  const garbled = entries.find(({ answer, clue }) => isGarbled(answer) || isGarbled(clue ?? ""));
  if (garbled) warn("garbled", message("doubt.garbled", { line: garbled.line }));

  const [first, second] = entries;
  const hasHeadings =
    !columns.includes("category") && share(entries, ({ category }) => !!category) > 0.6;
  if (first && hasHeadings && !first.category) {
    const doubt = message("doubt.above-headings", cite({ line: first.line, text: first.answer }));
    warn("title", doubt, second?.category ? { header: true } : undefined);
  }

  const unlikeAList = whyUnlikeAList(entries);
  if (unlikeAList) return warn("not-words", unlikeAList);
  const odd = entries.length < 3 ? [] : entries.filter(oddityTest(entries));
  const named = odd
    .slice(0, ODD_ENTRIES_NAMED)
    .map(({ line, answer }) => message("doubt.quoted-line", cite({ line, text: answer })));
  if (odd[0]) warn("odd-entry", message("doubt.odd-entries", { count: odd.length, named }));
}

/** Even the best reading of a letter, a page or a program is no list of words. */
function whyUnlikeAList(entries: readonly Entry[]) {
  const sizes = entries.slice(0, 40).map(({ answer }) => countWords(answer));
  const swings = sizes.slice(1).map((size, at) => (size - (sizes[at] ?? 0)) * (-1) ** at);
  if (swings.length >= 5 && (Math.min(...swings) >= 2 || Math.max(...swings) <= -2)) {
    return message("doubt.alternating-clues");
  }
  const answers = answersFrom(entries);
  const sentences = answers.filter((text) => countWords(text) >= (text.endsWith(".") ? 6 : 10));
  if (sentences[0] && sentences.length >= answers.length / 4) {
    return message("doubt.prose", { text: excerpt(sentences[0]) });
  }
  const marked = answers.filter((text) => likeness(text) > 0.1 && likeness(text) < 0.6);
  return marked[0] && marked.length >= answers.length / 3
    ? message("doubt.many-symbols", { text: excerpt(marked[0]) })
    : null;
}

/** Makes a test for an entry that has what its neighbours lack. */
function oddityTest(entries: readonly Entry[]): (entry: Entry) => boolean {
  const neighbours = answersFrom(entries);
  const haveClues = share(entries, ({ clue, answer }) => !!clue && countWords(answer) < 3) >= 0.6;
  const traits = [hasStrayMark];
  if (share(neighbours, (text) => countWords(text) === 1) >= 0.6) {
    traits.push(
      (text) => /[,;:\d]/.test(text),
      (text) => countWords(text) >= 5,
    );
  }
  const rare = traits.filter((trait) => share(neighbours, trait) <= 0.4);
  rare.push(otherScriptTest(neighbours));
  return ({ answer, clue }) =>
    rare.some((trait) => trait(answer)) || (haveClues && !clue && countWords(answer) >= 3);
}

/** A table that is mostly holes was cut in the wrong places, or its answers are in another column. */
export function checkCells({ sample, names }: Table, columns: readonly Column[], warn: Warn): void {
  const fullness = (at: number) => share(sample, ({ cells }) => isFilled(cells[at]));
  const used = [...columns.keys()].filter((at) => valuesOf(sample, at)[0]);
  const isSparse =
    fullness(columns.indexOf("answer")) < 0.5 || (!names && mean(used, fullness) < 0.5);
  if (sample[0] && isSparse) warn("empty-cells", message("doubt.empty-cells"));
}
