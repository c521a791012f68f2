import type { Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { MAX_ROW_LENGTH, MAX_ROWS, tooManyEntries } from "./limits";
import { breather, type Line } from "./table";

export const MAX_LINES_IN_A_CELL = 20;
const MAX_COMMENTS_KEPT = 30;

// Empty spreadsheet rows and ruled lines are blank too.
const BLANK = /^(?:[\s,;|:=*+\u200b-]|"")*$/;
// "#,Word" is a header, "#1" is numbering and "#N/A" is a spreadsheet's error.
const COMMENT = /^\s*(?:\/\/|```|"?#(?![,;|\t"\d]| [,;|]|N\/A|[A-Z/0]+[!?])|"?sep=.?"?[,;\s]*$)/;

export function isComment(text: string): boolean {
  return COMMENT.test(text.slice(0, MAX_ROW_LENGTH));
}

/** The lines that hold something, and the comments above the first of them. */
export function* splitLines(text: string): Work<{ lines: Line[]; comments: string[] } | Refusal> {
  const lineEnd = /\r{0,2}\n|[\r\v\x85\u2028\u2029]|$/g;
  const lines: Line[] = [];
  const comments: string[] = [];
  const tired = breather();
  let quotedUntil = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    const content = text.slice(start, lineEnd.exec(text)?.index);
    start = lineEnd.lastIndex;
    if (tired(content)) yield;
    const short = content.length <= MAX_ROW_LENGTH;
    if (content === "" || (short && BLANK.test(content))) continue;
    if (line > quotedUntil && isComment(content)) {
      if (short && lines.length === 0 && comments.length < MAX_COMMENTS_KEPT)
        comments.push(content);
      continue;
    }
    if (short && hasOddQuotes(content)) {
      quotedUntil = line > quotedUntil ? line + MAX_LINES_IN_A_CELL : 0;
    }
    if (lines.push({ line, text: content }) > MAX_ROWS) return tooManyEntries();
  }
  return { lines, comments };
}

export function hasOddQuotes(text: string): boolean {
  return text.includes('"') && text.split('"').length % 2 === 0;
}
