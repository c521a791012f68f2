import type { Entry } from "../../domain/entries/entry";
import { characters, tidy, toPuzzleCase, whyUnplayable } from "../../domain/letters/letters";
import { message, type Message } from "../../domain/message";
import type { Warn } from "./doubts";
import { MAX_LENGTH, MAX_ROW_LENGTH } from "./limits";
import { withoutMarkup, withoutNotes, withoutNumbering } from "./markup";
import type { Attempt } from "./options";
import { excerpt, type Column, type Row } from "./rows";

// Copying from a web page brings these along. Joiners stay, as some scripts spell with them.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
const QUOTED = /^(?:"([^"]+)"|'([^']+)'|“([^“”]+)”)$/;
// A download puts this before text that a spreadsheet would take for a formula.
const FORMULA_GUARD = /^'(?=[=+@-])/;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
// Far beyond every limit, and short enough for normalization, which is quadratic at worst.
const LOOKED_AT_LENGTH = 1000;

/** The row's entry, or the reason why it has none. */
export function makeEntry(row: Row, columns: readonly Column[], attempt: Attempt): Entry | Message {
  const { language, keepsNotes, warn } = attempt;
  if (row.fault) return row.fault;
  const cell = (column: Column) =>
    (columns.includes(column) && row.cells[columns.indexOf(column)]) || "";
  const written = withoutNumbering(clean(cell("answer"))).replace(QUOTED, "$1$2$3");
  const bare = keepsNotes ? written : withoutNotes(written);
  const answer = toPuzzleCase(bare, language ?? "en");
  const category = clean(cell("category")) || clean(row.heading ?? "");
  const clue = clean(cell("clue") || (row.clue ?? ""));
  const reason = whyUnusable(answer, category, clue);
  if (reason) return reason;

  const { line } = row;
  if (bare !== written) {
    const doubt = message("doubt.notes", { text: excerpt(written) });
    warn("notes", doubt, columns.length === 1 ? { separator: "none" } : undefined);
  }
  if (cell("answer").trim().includes("\n")) {
    warn("several-lines", message("doubt.answer-over-lines", { line }));
  }
  return { answer, category: category || null, clue: shortClue(clue, line, warn) || null };
}

function whyUnusable(answer: string, category: string, clue: string): Message | null {
  if (answer === "") return message("skipped.no-answer");
  const all = answer + category + clue;
  if (/\p{Cc}/u.test(all)) return message("skipped.control-character");
  if (/[\ufffd\p{Cs}]/u.test(all)) return message("skipped.damaged-character");
  if (SPREADSHEET_ERROR.test(answer)) return message("skipped.spreadsheet-error");
  if (isLonger(answer, MAX_LENGTH.answer))
    return message("skipped.long-answer", { max: MAX_LENGTH.answer });
  if (isLonger(category, MAX_LENGTH.category))
    return message("skipped.long-category", { max: MAX_LENGTH.category });
  return whyUnplayable(answer);
}

function shortClue(clue: string, line: number, warn: Warn): string {
  if (!isLonger(clue, MAX_LENGTH.clue)) return clue;
  warn("long-clue", message("doubt.long-clue", { max: MAX_LENGTH.clue, line }));
  const start = characters(clue).slice(0, MAX_LENGTH.clue - 1);
  return `${start.join("").trimEnd()}…`;
}

/** A cell as a person would read it: no markup, nothing invisible, and single spaces. */
export function clean(cell: string): string {
  if (cell === "") return cell;
  const text = withoutMarkup(cell.slice(0, MAX_ROW_LENGTH)).replace(FORMULA_GUARD, "");
  if (PLAIN.test(text)) return text;
  const visible = text.replace(INVISIBLE, "").replace(/\s+/g, " ");
  if (visible.length <= LOOKED_AT_LENGTH) return tidy(visible);
  return tidy(visible.slice(0, LOOKED_AT_LENGTH).replace(/\p{Cs}$/u, ""));
}

function isLonger(text: string, limit: number): boolean {
  return text.length > limit && characters(text).length > limit;
}
