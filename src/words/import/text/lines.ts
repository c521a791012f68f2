import { message } from "../../../domain/message";
import type { Warn } from "../doubts";
import { hasLetter } from "../likeness";
import { MAX_LENGTH, MAX_ROW_LENGTH } from "../limits";
import { cite, type Line } from "../rows";

export interface TextLine extends Line {
  readonly afterBlank?: boolean;
}

const MAX_LINES_IN_A_CELL = 20;
// Empty spreadsheet rows and ruled lines are blank too.
const BLANK = /^(?:[\s,;|:=*+\u200b-]|"")*$/;
// "#,Word" is a header, "#1" is numbering and "#N/A" is a spreadsheet's error.
const COMMENT = /^\s*(?:\/\/|```|"?#(?![,;|\t"\d]| [,;|]|N\/A|[A-Z/0]+[!?])|"?sep=.?"?[,;\s]*$)/;
// What Excel, Anki and Markdown say of a file, as opposed to what a person wrote in it.
const DIRECTIVE = /^\s*(?:\/\/|```|"?sep=|"?#[a-z ]+:)/;
const QUOTED_CELL = /(?<=^|[,;|\t]) *"(?:[^"]|"")*" *(?=$|[,;|\t])/g;
export const CELL_BREAK = /[\t|;,][^\s|;,]|\s[-–—]\s/;
export const TRAILING_SEPARATORS = /(?<![,;|\s])[,;|\s]+$/;

const HEADING = /^\s*"?(?:\[([^[\]]+)\]|([^:"]+):)"?[,;|\s]*$/;
const SUBHEADING = /^#{2,6} +(\S.{0,59}?)[ #]*$/;
// One such line is a comment or a title. Several that each stand over entries are headings.
const SECTION =
  /^(?:# +(?![a-z])(\S+(?: \S+){0,3})|((?:Week|Unit|Lesson|List|Semana|Semaine|Woche) \d+))[,;\t ]*$/m;
const SECTION_OVER_ENTRIES = new RegExp(`${SECTION.source}\\n+(?![#\\n]|$)`, "gm");

export function hasOddQuotes(text: string): boolean {
  return text.includes('"') && text.split('"').length % 2 === 0;
}

/** The lines that hold entries, each with the heading that it stands under. */
export function* linesOf(text: string, warn: Warn): Generator<TextLine> {
  const sections = (text.match(SECTION_OVER_ENTRIES)?.length ?? 0) > 1;
  let heading: string | undefined;
  let above: (TextLine & { name: string; isComment: boolean }) | undefined;
  let hasEntries = false;
  const headings: Line[] = [];
  const dropped = (line: Line) => warn("comment", message("doubt.comment", cite(line)));
  for (const line of recordsOf(text)) {
    const start = line.text.slice(0, 300);
    const isComment = COMMENT.test(start);
    // Under entries that have no heading, "# dog" is an entry that was put aside.
    const inSections = sections && (heading !== undefined || !hasEntries);
    const match =
      (isComment ? SUBHEADING : HEADING).exec(start) ?? (inSections && SECTION.exec(start));
    const name =
      match && (isComment || !CELL_BREAK.test(start)) ? (match[1] ?? match[2]) : undefined;
    if (name !== undefined) {
      if (above && !above.isComment) yield { ...above, heading };
      else if (above && hasEntries) dropped(above);
      above = { ...line, name, isComment };
    } else if (isComment) {
      // A remark at the top is about the list. Any other may be an answer or a heading.
      const isRemark = !hasEntries && /^\W*#(\s|$)/.test(start);
      if (!isRemark && !DIRECTIVE.test(start) && hasLetter(start)) dropped(line);
    } else {
      if (above && above.name.length > MAX_LENGTH.category) {
        warn("title", message("doubt.title", cite(above)));
      } else if (above) {
        heading = above.name;
        if (headings.length < 2) headings.push(above);
      }
      [above, hasEntries] = [undefined, true];
      yield heading === undefined ? line : { ...line, heading };
    }
  }
  if (above && !above.isComment) yield { ...above, heading };
  // Several headings show that the list has sections. A single one may be a title or an entry.
  const [only, second] = headings;
  if (only && !second) warn("heading", message("doubt.heading", cite(only)));
}

/** The lines that are not blank. Those that a quoted cell runs over are one. */
function* recordsOf(text: string): Generator<TextLine> {
  const endOfLine = (from: number) => (text.indexOf("\n", from) + 1 || text.length + 1) - 1;
  let afterBlank = false;
  for (let start = 0, line = 1; start < text.length; line++) {
    let record = text.slice(start, endOfLine(start));
    const first = line;
    if (record.length <= MAX_ROW_LENGTH && hasOddQuotes(record)) {
      // A stray quote must not swallow the lines below it, so the cell has to close properly.
      let [joined, count] = [record, 0];
      while (hasOddQuotes(joined) && joined.length <= MAX_ROW_LENGTH) {
        if (++count === MAX_LINES_IN_A_CELL) break;
        joined = text.slice(start, endOfLine(start + joined.length + 1));
      }
      if (joined.length <= MAX_ROW_LENGTH && !joined.replace(QUOTED_CELL, "").includes('"')) {
        [record, line] = [joined, line + count];
      }
    }
    start += record.length + 1;
    const isBlank = record.length <= MAX_ROW_LENGTH && BLANK.test(record);
    if (!isBlank) yield { line: first, text: record, afterBlank };
    afterBlank = isBlank;
  }
}
