import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { meaningOf } from "./column-names";
import { chooseColumns } from "./columns";
import { findHeader } from "./header";
import { parseJson, type JsonValue } from "./json-syntax";
import { MAX_COLUMNS, MAX_ROWS, tooManyEntries } from "./limits";
import type { Overrides } from "./options";
import { excerpt, type Column, type Reading, type Row, type Table, type Warn } from "./table";

/** The rows of a document, by their shape. */
interface Found {
  /** Strings, and `"word": "clue"` pairs. */
  readonly words: Row[];
  readonly records: Row[];
  readonly tuples: Row[];
  readonly keys: string[];
  readonly warn: Warn;
}

// "[Animals]" is a heading, and "[1] cat" is numbering.
const JSON_START = /^(?:\{|\[(?!\d+\] *\S|\s*(?!null|true|false)\p{L}[^",\n\r]*\]))/u;
const WRAPPER = /^(data|list|results?|records|rows|cards|flashcards|content)$/i;

export function looksLikeJson(text: string): boolean {
  return JSON_START.test(text.trimStart().slice(0, 200));
}

export function* readJson(text: string, overrides: Overrides, warn: Warn): Work<Reading | Refusal> {
  const top = yield* parseJson(text);
  if (isRefusal(top)) return top;
  const found: Found = { words: [], records: [], tuples: [], keys: [], warn };
  const [only] = top;
  if (only && top.length === 1) yield* visitGroup(only, undefined, found);
  else yield* visitItems(top, undefined, found);
  const { words, records, tuples, keys } = found;
  if (words.length + records.length + tuples.length > MAX_ROWS) return tooManyEntries();

  const tables: Table[] = [];
  const given = overrides.columns;
  if (words.length > 0) {
    const paired = words.some((row) => row.cells.length > 1);
    const guessed = paired
      ? yield* chooseColumns(words, { given }, warn)
      : (["answer"] as Column[]);
    if (isRefusal(guessed)) return guessed;
    tables.push({ rows: words, columns: guessed });
  }
  const headerAt = findHeader(tuples, overrides.header, warn);
  const shapes = [
    { rows: records, names: keys },
    { rows: tuples.slice(headerAt + 1), names: tuples[headerAt]?.cells },
  ];
  for (const { rows, names } of shapes.filter((shape) => shape.rows.length > 0)) {
    const columns = yield* chooseColumns(rows, { given, names }, warn);
    if (isRefusal(columns)) return columns;
    tables.push({ rows, columns });
  }
  return { tables, separator: null };
}

function* visitItems(items: JsonValue[], heading: string | undefined, found: Found): Work<void> {
  for (const item of items) {
    yield;
    const small = item.children.length <= MAX_COLUMNS;
    if (!nests(item)) {
      const fault = item.kind === "literal" ? "it is not text" : undefined;
      found.words.push({ line: item.line, text: item.text, cells: [item.text], heading, fault });
    } else if (item.kind === "array" && small && !item.children.some(nests)) {
      if (item.children.length > 0) found.tuples.push(row(item, item.children.map(cell), heading));
    } else if (item.kind === "object" && small && !holdsEntries(item)) {
      addRecord(item, item.children, heading, found);
    } else {
      yield* visitGroup(item, heading, found);
    }
  }
}

/** An array, or an object whose keys are categories, answers, or the fields of a whole list. */
function* visitGroup(group: JsonValue, heading: string | undefined, found: Found): Work<void> {
  const { children } = group;
  if (group.kind === "array") return yield* visitItems(children, heading, found);
  const small = children.length <= MAX_COLUMNS;
  if (small && isRecord(group)) return addRecord(group, children, heading, found);
  const hasLists = small && children.some((child) => child.kind === "array" || isWrapper(child));
  const label = hasLists ? children.find(isLabel) : undefined;
  const isCategory = label && (group.key !== "" || heading !== undefined || group.line > 0);
  for (const child of children) {
    yield;
    const { key, line } = child;
    if (!nests(child) && hasLists) {
      if (child === label || meaningOf(key) !== undefined) continue;
      found.warn("field", `The field "${excerpt(key)}" on line ${line} was left out.`);
    } else if (!nests(child)) {
      found.words.push(row(child, [key, cell(child)], heading));
    } else if (isWrapper(child)) {
      yield* visitGroup(child, isCategory ? label.text : heading, found);
    } else if (describesItsKey(child)) {
      const answer = { ...child, kind: "string", key: "answer", text: key } as const;
      addRecord(child, [answer, ...child.children], heading, found);
    } else {
      yield* visitGroup(child, isRecord(child) ? heading : key, found);
    }
  }
}

function addRecord(
  record: JsonValue,
  fields: JsonValue[],
  heading: string | undefined,
  found: Found,
) {
  const cells: string[] = [];
  for (const field of fields) {
    if (!found.keys.includes(field.key) && found.keys.length < MAX_COLUMNS)
      found.keys.push(field.key);
    const index = found.keys.indexOf(field.key);
    if (index >= 0 && cells[index] === undefined) cells[index] = cell(field);
    else
      found.warn("field", `The field "${excerpt(field.key)}" on line ${field.line} was left out.`);
  }
  found.records.push(
    row(
      record,
      Array.from(cells, (text) => text ?? ""),
      heading,
    ),
  );
}

function row({ line }: JsonValue, cells: string[], heading: string | undefined): Row {
  return { line, text: cells.join(", "), cells, heading };
}

/** A list of clues or categories gives its first. */
function cell(value: JsonValue): string {
  if (value.kind === "array") return value.children[0]?.text ?? "";
  return value.kind === "literal" && value.text === "null" ? "" : value.text;
}

function nests({ kind }: JsonValue): boolean {
  return kind === "array" || kind === "object";
}

function namesAnswers(key: string): boolean {
  const meaning = meaningOf(key);
  return meaning === "answer" || meaning === "either";
}

/** `{"word": "cat", …}` */
function isRecord({ kind, children }: JsonValue): boolean {
  if (kind !== "object" || children.length > MAX_COLUMNS || children.some(isWrapper)) return false;
  const known = children.filter(({ key }) => meaningOf(key) !== undefined);
  const hasAnswer = known.some(
    (field) => field.kind === "string" && meaningOf(field.key) === "answer",
  );
  return hasAnswer && known.length >= children.length / 2;
}

/** `"cat": {"hint": "a pet"}` */
function describesItsKey(value: JsonValue): boolean {
  const { kind, children } = value;
  if (kind !== "object" || children.length > MAX_COLUMNS) return false;
  if (children.some((field) => namesAnswers(field.key) || isWrapper(field))) return false;
  return children.some(({ key }) => ["clue", "category"].includes(meaningOf(key) ?? ""));
}

/** `{"name": "Animals", "words": […]}` or `{"Animals": […]}` */
function holdsEntries({ children }: JsonValue): boolean {
  if (children.some((field) => field.kind === "string" && meaningOf(field.key) === "answer"))
    return false;
  return children.some(isWrapper) || children.every(nests);
}

/** A key such as "words" says where the list is, and is no category. */
function isWrapper(value: JsonValue): boolean {
  if (!nests(value)) return false;
  const { key } = value;
  return (
    WRAPPER.test(key) || /^(categories|entries|items)$/i.test(key) || meaningOf(key) === "answer"
  );
}

function isLabel({ kind, key }: JsonValue): boolean {
  return kind === "string" && (meaningOf(key) === "category" || /^(name|title)$/i.test(key));
}
