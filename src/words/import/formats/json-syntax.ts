import { printParseErrorCode, visit, type ParseErrorCode } from "jsonc-parser";
import { message, type Message } from "../../../domain/message";
import { refuse, type Refusal } from "../../../domain/refusal";
import { excerpt } from "../rows";

/** Unlike `JSON.parse`'s values, these know their lines, and a repeated key is kept. */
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
const NO_CHILDREN: JsonValue[] = [];
// "[Animals]" is a heading, and "[1] cat" is numbering.
const JSON_START = /^(?:\{|\[(?!\d+\] *\S|\s*(?!null|true|false)\p{L}[^",\n]*\]))/u;
const PREAMBLE = /^(?:\s*(?:```|\/\/|#).*\n){0,20}/;
const ASSIGNMENT = /^\s*[\w$][\w$.:<>[\] ]{0,80}(?:=|(?<=default)) *(?=[[{]\s*["'[{])/;
const STRINGS = /"(?:[^"\\\n]|\\.)*"|'((?:[^'\\\n]|\\.)*)'/g;

/** The JSON that a text is, or holds in a code fence or a program's variable, on the same lines. */
export function jsonIn(text: string): string | undefined {
  const blank = (wrapping: string) => wrapping.replace(/[^\n]/g, "");
  let json = text.replace(PREAMBLE, blank).trimEnd().replace(/```$/, "");
  if (ASSIGNMENT.test(json.trimStart())) {
    json = json.replace(ASSIGNMENT, blank).replace(STRINGS, (quoted, single?: string) => {
      return single === undefined ? quoted : JSON.stringify(single.replace(/\\(.)/g, "$1"));
    });
    json = json.slice(0, Math.max(json.lastIndexOf("]"), json.lastIndexOf("}")) + 1);
  }
  return JSON_START.test(json.trimStart().slice(0, 200)) ? json : undefined;
}

/** The values at the top of a JSON or JSON Lines text. */
export function parseJson(json: string): JsonValue[] | Refusal {
  const top: JsonValue[] = [];
  const open = [top];
  let key = "";
  let fault: Message | undefined;
  // The parser would carry on past a fault, and has no other way to be stopped.
  const stop = (cause: Message) => {
    fault = cause;
    throw new SyntaxError(cause.key);
  };
  const add = (kind: JsonValue["kind"], line: number, text: string, children = NO_CHILDREN) => {
    open.at(-1)?.push({ kind, line: line + 1, key, text, children });
    key = "";
  };
  const begin = (kind: "array" | "object") => (_at: number, _length: number, line: number) => {
    const children: JsonValue[] = [];
    add(kind, line, "", children);
    if (open.push(children) > MAX_DEPTH + 2)
      stop(message("import.json.too-deep", { line: line + 1 }));
  };
  const visitor = {
    onArrayBegin: begin("array"),
    onObjectBegin: begin("object"),
    onArrayEnd: () => open.pop(),
    onObjectEnd: () => open.pop(),
    onObjectProperty: (name: string) => (key = name),
    onLiteralValue: (value: unknown, _at: number, _length: number, line: number) =>
      add(typeof value === "string" ? "string" : "literal", line, String(value)),
    onError(error: ParseErrorCode, at: number, _length: number, line: number) {
      // JSON Lines is read as an array that lacks its commas.
      if (printParseErrorCode(error) === "CommaExpected" && open.length === 2) return;
      const text = excerpt(json.slice(at - 1, at + 30));
      stop(
        text
          ? message("import.json.broken", { line: line + 1, text })
          : message("import.json.cut-short", { line }),
      );
    },
  };
  try {
    visit(`[${json}\n]`, visitor, { allowTrailingComma: true });
    return top[0]?.children ?? [];
  } catch (error) {
    if (fault === undefined) throw error;
    return refuse("unreadable-list", fault);
  }
}
