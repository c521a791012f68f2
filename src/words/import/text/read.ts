import { message, type Message } from "../../../domain/message";
import { isRefusal } from "../../../domain/refusal";
import { chooseColumns } from "../columns/choose";
import { findHeader, isPlainHeader } from "../columns/header";
import { hasLetter, likeness, otherScriptTest } from "../likeness";
import { MAX_COLUMNS, MAX_ROW_LENGTH } from "../limits";
import { DASH, nameOfSeparator, type Attempt } from "../options";
import { ALL_ANSWERS, answersIn, excerpt, isFilled, mean, sampleOf, share, widthOf } from "../rows";
import type { Line, Reading, Row } from "../rows";
import { cutLines, mender, splitAt } from "./cells";
import { openText, type TextFile } from "./file";
import { layoutsOf, USUAL_SEPARATORS, type Layout } from "./layouts";

/** A runner-up that scores within this of the best is offered as a doubt. */
const CLOSE = 0.22;
const TOO_LONG = message("skipped.long-line");

/** Tries each layout on a sample of the text, and cuts all of it by the one that scores best. */
export function readText(text: string, given: Attempt): Reading {
  const file = openText(text, given);
  const attempt = given.separator === undefined ? { ...given, separator: file.separator } : given;
  const trials = layoutsOf(file.sample, attempt)
    .map((layout) => judge(file, layout, { ...attempt, warn: () => undefined }))
    .sort((a, b) => b.score - a.score);
  const best = (trials.find((one) => !one.isFarFetched) ?? trials[0]) as ReturnType<typeof judge>;
  if (file.isOneLine && given.separator === undefined) {
    const whole = best.separator === null ? undefined : { separator: "none", columns: undefined };
    attempt.warn("one-line", message("doubt.one-line"), whole);
  }
  const isUnusual = best.isRuns || !USUAL_SEPARATORS.includes(best.separator ?? ",");
  const margin =
    isUnusual && file.sample.length > 1 && !given.separator && !given.runs ? Infinity : CLOSE;
  const close = trials.filter(({ score }) => score > best.score - margin);
  const rival = close.find(({ answers }) => answers !== best.answers);
  if (rival) attempt.warn("separator", describe(best, rival), rival.retry);
  return cut(file, best, attempt);
}

function cut(file: TextFile, { separator, isRuns }: Layout, attempt: Attempt) {
  const { warn } = attempt;
  const short = file.sample.map((line) => ({ ...line, text: line.text.slice(0, MAX_ROW_LENGTH) }));
  const top = [...cutLines(short, short, separator, () => undefined)];
  const declared = separator && file.columnNames ? splitAt(file.columnNames, separator) : undefined;
  // Rows of answers have no header, unless the uploader has made them out of a table's columns.
  const hasHeader = isRuns && !attempt.runs?.[1] ? false : declared && false;
  const header = top[findHeader(top, attempt.header ?? hasHeader, warn)];
  const texts = isPlainHeader(header?.cells ?? [])
    ? []
    : file.titles.map(({ text }) => message("common.quoted", { text: excerpt(text) }));
  if (texts[0])
    warn("title", message("doubt.titles", { count: texts.length, texts }), { header: false });
  const names = isRuns
    ? undefined
    : (header?.cells[1] === undefined ? declared : header.cells)?.slice(0, MAX_COLUMNS);
  const start = (header ?? file.titles.at(-1))?.line ?? 0;
  // Lists that were pasted together repeat their header.
  const repeated = header && widthOf(header) > 1 ? header.text : undefined;
  const isEntry = ({ line, text }: Line) => line > start && text !== repeated;
  const width = names ? names.findLastIndex(isFilled) + 1 : attempt.columns?.length;
  const mend = mender(top.filter(isEntry), separator, width);
  function* entriesIn(rows: Iterable<Row>): Generator<Row> {
    for (const row of rows) {
      if (!isEntry(row)) continue;
      if (!isRuns) yield row.text.length > MAX_ROW_LENGTH ? { ...row, fault: TOO_LONG } : mend(row);
      else yield* answersIn(row, attempt.runs ?? ALL_ANSWERS);
    }
  }
  const rows = entriesIn(cutLines(file.lines, short, separator, warn));
  const termFirst = !names && [DASH, ":", "="].includes(separator ?? "");
  const table = { sample: sampleOf(entriesIn(top)), rows, names, termFirst };
  const shown = isRuns ? top : top.slice(0, 5).map((row) => (isEntry(row) ? mend(row) : row));
  const ignored = isRuns ? [] : file.bookkeeping;
  return { tables: [{ ...table, ignored }] as const, separator, isRuns, top: shown };
}

function judge(file: TextFile, layout: Layout, attempt: Attempt) {
  const [table] = cut(file, layout, attempt).tables;
  const chosen = chooseColumns(table, attempt);
  const columns = isRefusal(chosen) ? ["answer", "clue"] : chosen;
  const at = columns.indexOf("answer");
  const answers = table.sample.map(({ cells }) => cells[at]?.trim() ?? "");
  // A few rows with no cell there are faulty rows, and say nothing against the layout.
  const words = share(answers, hasLetter) > 0.5 ? answers.filter(isFilled) : answers;
  const score =
    mean(words, likeness) +
    layout.odds -
    share(words, otherScriptTest(words)) * 0.5 +
    (isPlainHeader(table.names ?? []) ? 2 : 0) +
    (columns.includes("category") ? 0.3 * layout.present ** 2 : 0) -
    (columns.slice(0, at).includes("clue") ? 0.1 : 0);
  const named = layout.isRuns ? "all" : layout.separator === null ? undefined : columns.join();
  const retry = { separator: nameOfSeparator(layout.separator), columns: named };
  // One odd mark that gives no clear columns, as in "go/went/gone", is part of the answers.
  const isFarFetched = isRefusal(chosen) && /^[^\s,;|:=]$/.test(layout.separator ?? "");
  return { ...layout, score, isFarFetched, answers: answers.join("\n"), retry };
}

function describe({ separator, isRuns }: Layout, rival: Layout): Message {
  const mark = (separator ?? rival.separator ?? "").trim();
  const kind = (separator ?? rival.separator) === "\t" ? "tab" : mark ? "mark" : "space";
  if (separator === null) return message("doubt.kept-whole", { kind, mark });
  if (isRuns) return message("doubt.all-answers", { kind, mark });
  if (separator === " ") return message("doubt.counts-left-out");
  return message("doubt.split", { kind, mark });
}
