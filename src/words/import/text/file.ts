import { MAX_ROW_LENGTH } from "../limits";
import { DASH, parseSeparator, type Attempt } from "../options";
import { isFilled, sampleOf, type Line } from "../rows";
import { outsideQuotes } from "./cells";
import { linesOf } from "./lines";
import { titlesOf } from "./titles";

export type TextFile = ReturnType<typeof openText>;

/** What can be known of a text before it is cut into cells. */
export function openText(text: string, { separator, header, warn }: Attempt) {
  let lines: Iterable<Line> = linesOf(text, warn);
  let sample = sampleOf(linesOf(text, () => undefined));
  const titles = header === false ? [] : titlesOf(sample);
  sample = sample.slice(titles.length);
  const [first] = sample;
  const isOneLine = sample.length === 1;
  if (first && isOneLine) {
    // Quizlet can put a whole set on one line, with a semicolon between its cards.
    const some = outsideQuotes(first.text).split(";").slice(0, -1);
    const paired = (mark: string) => some.every((card) => card.includes(mark));
    const marks = ["\t", DASH, ":", "=", ","].filter(
      (mark) => separator === undefined || mark === separator,
    );
    if (some.length > 1 && marks.some(paired)) {
      lines = first.text.split(";").flatMap((text) => (isFilled(text) ? { ...first, text } : []));
      sample = sampleOf(lines);
    }
  }
  // Excel (`sep=;`) and Anki (`#separator:tab`) describe a file in comments at its top.
  const comments = text.slice(0, MAX_ROW_LENGTH).split("\n", (first?.line ?? 1) - 1);
  const said = (pattern: RegExp) => comments.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const declared = parseSeparator(said(/(?:^"?sep=|^#separator: ?)(\w+|.)/i)[0] ?? "");
  return {
    lines,
    isOneLine,
    sample,
    titles,
    // A spreadsheet that saves the file again keeps the comment and changes the separator.
    separator:
      declared && sample.some((line) => line.text.includes(declared)) ? declared : undefined,
    columnNames: said(/^#columns:(.+)/i)[0],
    bookkeeping: said(/^#(?:guid|notetype|deck|tags) column: ?(\d+)/i).map((n) => Number(n) - 1),
  };
}
