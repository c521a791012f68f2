import { refuse, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { MAX_ROWS, tooManyEntries } from "./limits";
import { excerpt } from "./table";

export interface JsonValue {
  readonly kind: "array" | "object" | "string" | "literal";
  readonly line: number;
  /** Its name, in an object. */
  readonly key: string;
  /** A string's content, a literal as written, or nothing. */
  readonly text: string;
  readonly children: JsonValue[];
}

const MAX_DEPTH = 12;
const MAX_VALUES = 3 * MAX_ROWS;
const TOKEN = /[ \t]*(\r\n?|[\n[\]{}:,]|"(?:[^"\\]|\\.){0,100000}"|[\w.+-]{1,400}|$)/y;
const LITERAL = /^(true|false|null|-?\d+(\.\d+)?([eE][+-]?\d+)?)$/;
const NO_CHILDREN: JsonValue[] = [];

/**
 * The values at the top of a JSON or JSON Lines text. `JSON.parse` would hold the event loop, give
 * no line numbers, and silently drop a repeated key.
 */
export function* parseJson(text: string): Work<JsonValue[] | Refusal> {
  const tokens = new RegExp(TOKEN);
  const top: JsonValue[] = [];
  const open: JsonValue[] = [];
  let expected: "value" | "key" | "colon" | "comma" = "value";
  let [line, values, key] = [1, 0, ""];
  for (let step = 1; ; step++) {
    const at = tokens.lastIndex;
    const token = tokens.exec(text)?.[1];
    if (step % 64 === 0 || tokens.lastIndex - at > 1000) yield;
    const parent = open.at(-1);
    if (token === "" && !parent) return top;
    if (!token) return broken(line, text.slice(at, at + 30));
    const closer = parent?.kind === "array" ? "]" : "}";
    const content = token.startsWith('"') ? parseString(token) : undefined;
    if (token === "\n" || token.startsWith("\r")) {
      line++;
    } else if (parent && token === closer && (expected === "comma" || isEmpty(parent, expected))) {
      open.pop();
      expected = open.length > 0 ? "comma" : "value";
    } else if (expected === "comma" && token === ",") {
      expected = parent?.kind === "object" ? "key" : "value";
    } else if (expected === "key" && content !== undefined) {
      key = content;
      expected = "colon";
    } else if (expected === "colon" && token === ":") {
      expected = "value";
    } else {
      const kind = content === undefined ? kindOf(token) : "string";
      if (expected !== "value" || !kind) return broken(line, text.slice(at, at + 30));
      if (++values > MAX_VALUES || parent?.children.length === MAX_ROWS) return tooManyEntries();
      const nests = kind === "array" || kind === "object";
      const children = nests ? [] : NO_CHILDREN;
      const value = { kind, line, key, text: nests ? "" : (content ?? token), children } as const;
      (parent?.children ?? top).push(value);
      key = "";
      if (nests && open.push(value) > MAX_DEPTH) return tooDeep(line);
      expected = kind === "object" ? "key" : nests || !parent ? "value" : "comma";
    }
  }
}

function isEmpty({ kind, children }: JsonValue, expected: string): boolean {
  return children.length === 0 && expected === (kind === "object" ? "key" : "value");
}

function kindOf(token: string): JsonValue["kind"] | undefined {
  if (token === "[") return "array";
  if (token === "{") return "object";
  return LITERAL.test(token) ? "literal" : undefined;
}

function parseString(token: string): string | undefined {
  try {
    return JSON.parse(token) as string;
  } catch {
    return undefined;
  }
}

function broken(line: number, rest: string): Refusal {
  const hint = /^\s*[\]}]/.test(rest) ? " (is there a comma too many before it?)" : "";
  const place = rest.trim() ? `at ${excerpt(rest.replace(/\s+/g, " "))}` : "where it ends too soon";
  return refuse(
    "unreadable-list",
    `The JSON is broken on line ${line}, ${place}${hint}. Mend it, or, if the file is not JSON, send ` +
      "separator=none.",
  );
}

function tooDeep(line: number): Refusal {
  return refuse(
    "unreadable-list",
    `The JSON is nested too deeply on line ${line}. Send an array of words, such as ["cat", "dog"].`,
  );
}
