import type { Entry } from "../../domain/entries/entry";
import { characters, tidy, toPuzzleCase, whyUnplayable } from "../../domain/letters/letters";
import { MAX_LENGTH, MAX_ROW_LENGTH } from "./limits";
import { withoutMarkup } from "./markup";
import { withoutNumbering } from "./numbering";
import type { Column, Row, Warn } from "./table";

// Copying from a web page brings these along. Joiners stay, as some scripts spell with them.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
const QUOTED = /^(?:"([^"]+)"|'([^']+)'|“([^“”]+)”)$/;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
// Far beyond every limit, and short enough for normalization, which is quadratic at worst.
const LOOKED_AT_LENGTH = 1000;

/** The row's entry, or the reason why it has none. */
export function makeEntry(
  row: Row,
  columns: readonly Column[],
  language: string,
  warn: Warn,
): Entry | string {
  if (row.fault) return row.fault;
  const cell = (column: Column) => row.cells[columns.indexOf(column)] ?? "";
  const answer = toPuzzleCase(unquoted(withoutNumbering(clean(cell("answer")))), language);
  const category = clean(cell("category")) || clean(row.heading?.slice(0, MAX_LENGTH.clue) ?? "");
  const clue = clean(cell("clue"));
  const reason = whyUnusable(answer, category, clue);
  if (reason) return reason;
  if (cell("answer").trim().includes("\n")) {
    warn(
      "long answer",
      `The answer on line ${row.line} runs over several lines. Check its quotes.`,
    );
  }
  return { answer, category: category || null, clue: shortClue(clue, row.line, warn) || null };
}

function whyUnusable(answer: string, category: string, clue: string): string | null {
  if (answer === "") return "it has no answer";
  const all = answer + category + clue;
  if (/\p{Cc}/u.test(all)) return "it has a control character";
  if (/[\ufffd\p{Cs}]/u.test(all)) return "it has a damaged character: save the file as UTF-8";
  if (SPREADSHEET_ERROR.test(answer)) return "it is a spreadsheet's error value";
  if (isLonger(answer, MAX_LENGTH.answer))
    return `it is longer than ${MAX_LENGTH.answer} characters`;
  if (isLonger(category, MAX_LENGTH.category)) {
    return `its category is longer than ${MAX_LENGTH.category} characters`;
  }
  return whyUnplayable(answer);
}

function shortClue(clue: string, line: number, warn: Warn): string {
  if (!isLonger(clue, MAX_LENGTH.clue)) return clue;
  warn("long clue", `Clues were cut to ${MAX_LENGTH.clue} characters, first on line ${line}.`);
  return `${characters(clue)
    .slice(0, MAX_LENGTH.clue - 1)
    .join("")
    .trimEnd()}…`;
}

function clean(cell: string): string {
  if (cell === "") return cell;
  const text = withoutMarkup(cell.slice(0, MAX_ROW_LENGTH));
  if (PLAIN.test(text)) return text;
  const visible = text.replace(INVISIBLE, "").replace(/\s+/g, " ");
  if (visible.length <= LOOKED_AT_LENGTH) return tidy(visible);
  return tidy(visible.slice(0, LOOKED_AT_LENGTH).replace(/\p{Cs}$/u, ""));
}

function unquoted(text: string): string {
  return text.replace(QUOTED, "$1$2$3");
}

function isLonger(text: string, limit: number): boolean {
  return text.length > limit && characters(text).length > limit;
}
