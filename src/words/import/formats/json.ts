import { message, type Message } from "../../../domain/message";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { meaningOf } from "../columns/names";
import { findHeader } from "../columns/header";
import { MAX_COLUMNS } from "../limits";
import type { Attempt } from "../options";
import { answersIn, excerpt, sampleOf, type Reading, type Row } from "../rows";
import { parseJson, type JsonValue } from "./json-syntax";

const WRAPPER =
  /^(data|categories|entries|items|list|results?|records|rows|cards|flashcards|content)$/i;

const nests = ({ kind }: JsonValue) => kind === "array" || kind === "object";
const isSmall = ({ children }: JsonValue) => children.length <= MAX_COLUMNS;
const isAnswer = ({ kind, key }: JsonValue) => kind === "string" && meaningOf(key) === "answer";
const isNull = ({ kind, text }: JsonValue) => kind === "literal" && text === "null";
const means = ({ key }: JsonValue, ...meanings: string[]) =>
  meanings.includes(meaningOf(key) ?? "");

/** A key such as "words" says where the list is, and is no category. */
const isWrapper = (value: JsonValue) =>
  nests(value) && (WRAPPER.test(value.key) || means(value, "answer"));

const isLabel = (value: JsonValue) =>
  value.kind === "string" && (means(value, "category") || /^(name|title)$/i.test(value.key));

/** `{"word": "cat", …}` */
function isRecord(value: JsonValue): boolean {
  const { children } = value;
  if (!isSmall(value) || !children.some(isAnswer) || children.some(isWrapper)) return false;
  return children.filter(({ key }) => meaningOf(key)).length >= children.length / 2;
}

/** `"cat": {"hint": "a pet"}` */
function describesItsKey(value: JsonValue): boolean {
  const { children } = value;
  if (!isSmall(value) || !children.some((field) => means(field, "clue", "category"))) return false;
  return !children.some((field) => means(field, "answer", "either") || isWrapper(field));
}

/** `{"name": "Animals", "words": […]}` or `{"Animals": […]}` */
function holdsEntries({ children }: JsonValue): boolean {
  return !children.some(isAnswer) && (children.some(isWrapper) || children.every(nests));
}

/** A list of clues or categories gives its first. */
function cell(value: JsonValue): string {
  if (value.kind === "array") return value.children[0]?.text ?? "";
  return isNull(value) ? "" : value.text;
}

/** Finds the rows of a document, and makes a table of each shape that they have. */
export function readJson(
  json: string,
  { header, runs, warn }: Pick<Attempt, "header" | "runs" | "warn">,
): Reading | Refusal {
  const top = parseJson(json);
  if (isRefusal(top)) return top;
  const root = top.length === 1 ? top[0] : undefined;
  const [words, records, tuples]: [Row[], Row[], Row[]] = [[], [], []];
  const keys: string[] = [];

  function row({ line }: JsonValue, cells: string[], heading?: string, fault?: Message): Row {
    return { line, text: cells.join(", "), cells, heading, fault };
  }

  function leaveOut(field: JsonValue) {
    if (isNull(field)) return;
    const doubt =
      field.key === "nextCursor"
        ? message("doubt.one-page")
        : message("doubt.field-left-out", { field: excerpt(field.key), line: field.line });
    warn("field-left-out", doubt);
  }

  function addRecord(record: JsonValue, fields: JsonValue[], heading?: string) {
    const cells: (string | undefined)[] = [];
    for (const field of fields) {
      if (!keys.includes(field.key) && keys.length < MAX_COLUMNS) keys.push(field.key);
      const index = keys.indexOf(field.key);
      if (index >= 0 && cells[index] === undefined) cells[index] = cell(field);
      else leaveOut(field);
      if (field.children.length > 1 && !means(field, "-")) {
        warn("extra-cells", message("doubt.several-values", { line: field.line }));
      }
    }
    const filled = Array.from(cells, (text) => text ?? "");
    records.push(row(record, filled, heading));
  }

  function visitItem(item: JsonValue, heading?: string) {
    if (!nests(item)) {
      const fault = item.kind === "literal" ? message("skipped.not-text") : undefined;
      words.push(row(item, [item.text], heading, fault));
    } else if (item.kind === "array" && isSmall(item) && !item.children.some(nests)) {
      if (item.children.length > 0) tuples.push(row(item, item.children.map(cell), heading));
    } else if (item.kind === "object" && isSmall(item) && !holdsEntries(item)) {
      addRecord(item, item.children, heading);
    } else {
      visitGroup(item, heading);
    }
  }

  /** An array, or an object whose keys are categories, answers, or the fields of a whole list. */
  function visitGroup(group: JsonValue, heading?: string): void {
    const { children } = group;
    if (group.kind === "array") return children.forEach((item) => visitItem(item, heading));
    if (isRecord(group)) return addRecord(group, children, heading);
    const arrays = children.filter((child) => child.kind === "array").length;
    const hasLists = isSmall(group) && (arrays > 0 || children.some(isWrapper));
    const label = hasLists ? children.find(isLabel) : undefined;
    const hasRecords = children.some((child) => isWrapper(child) && child.children.some(isRecord));
    // Beside other lists, "Phrases" is a category. At the top, a name is that of the whole list.
    const named = label && (group !== root || means(label, "category"));
    for (const child of children) {
      if (
        (!nests(child) && hasLists) ||
        (hasRecords && means(child, "category") && !child.children.some(nests))
      ) {
        if (child !== label) leaveOut(child);
      } else if (!nests(child)) {
        words.push(row(child, [child.key, cell(child)], heading));
      } else if (hasLists && arrays <= 1 && isWrapper(child)) {
        visitGroup(child, named ? label.text : heading);
      } else if (describesItsKey(child)) {
        const answer = { ...child, kind: "string", key: "answer", text: child.key } as const;
        addRecord(child, [{ ...answer, children: [] }, ...child.children], heading);
      } else {
        visitGroup(child, isRecord(child) ? heading : child.key);
      }
    }
  }

  if (root) visitGroup(root);
  else top.forEach((item) => visitItem(item));
  const headerAt = findHeader(sampleOf(tuples), header, warn);
  const tables = [
    { rows: words },
    { rows: records, names: keys },
    { rows: tuples.slice(headerAt + 1), names: tuples[headerAt]?.cells },
  ]
    .map((table) => (runs ? { rows: table.rows.flatMap((one) => answersIn(one, runs)) } : table))
    .flatMap((table) => (table.rows.length > 0 ? { ...table, sample: sampleOf(table.rows) } : []));
  const first = [words, records, tuples].find((rows) => rows[0]) ?? [];
  return { tables, separator: null, isRuns: !!runs, top: first };
}
