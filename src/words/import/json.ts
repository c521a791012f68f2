import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { meaningOf } from "./column-names";
import { chooseColumns } from "./columns";
import { findHeader } from "./header";
import { describesItsKey, holdsEntries, isLabel, isRecord, isWrapper, nests } from "./json-shapes";
import { parseJson, type JsonValue } from "./json-syntax";
import { MAX_COLUMNS, MAX_ROWS, tooManyEntries } from "./limits";
import type { Overrides } from "./options";
import { excerpt, type Reading, type Row, type Table, type Warn } from "./table";

/** The rows of a document, by their shape. */
interface Found {
  /** Strings, and `"word": "clue"` pairs. */
  readonly words: Row[];
  readonly records: Row[];
  readonly tuples: Row[];
  readonly keys: string[];
  readonly root: JsonValue | undefined;
  readonly warn: Warn;
}

// "[Animals]" is a heading, and "[1] cat" is numbering.
const JSON_START = /^(?:\{|\[(?!\d+\] *\S|\s*(?!null|true|false)\p{L}[^",\n\r]*\]))/u;

export function looksLikeJson(text: string): boolean {
  return JSON_START.test(text.trimStart().slice(0, 200));
}

export function* readJson(text: string, overrides: Overrides, warn: Warn): Work<Reading | Refusal> {
  const top = yield* parseJson(text);
  if (isRefusal(top)) return top;
  const root = top.length === 1 ? top[0] : undefined;
  const found: Found = { words: [], records: [], tuples: [], keys: [], root, warn };
  if (root) yield* visitGroup(root, undefined, found);
  else yield* visitItems(top, undefined, found);
  const { words, records, tuples, keys } = found;
  if (words.length + records.length + tuples.length > MAX_ROWS) return tooManyEntries();

  const tables: Table[] = [];
  const given = overrides.columns;

  const headerAt = findHeader(tuples, overrides.header, warn);
  const shapes = [
    { rows: words, names: undefined },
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
  // Beside other lists, "Phrases" is a category. At the top, a name is that of the whole list.
  const alone = hasLists && children.filter((child) => child.kind === "array").length <= 1;
  const named = label && (group !== found.root || meaningOf(label.key) === "category");

  for (const child of children) {
    yield;
    const { key } = child;
    if (!nests(child) && hasLists) {
      if (child !== label) warnOfField(child, found.warn);
    } else if (!nests(child)) {
      found.words.push(row(child, [key, cell(child)], heading));
    } else if (alone && isWrapper(child)) {
      yield* visitGroup(child, named ? label.text : heading, found);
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
    else warnOfField(field, found.warn);
    if (field.children.length > 1 && meaningOf(field.key) !== "-") {
      found.warn(
        "values",
        `Of several values in a field, the first was used, as on line ${field.line}.`,
      );
    }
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

function warnOfField({ key, line }: JsonValue, warn: Warn): void {
  warn("field", `The field "${excerpt(key)}" on line ${line} was left out.`);
}
