import { meaningOf } from "./column-names";
import type { JsonValue } from "./json-syntax";
import { MAX_COLUMNS } from "./limits";

const WRAPPER =
  /^(data|categories|entries|items|list|results?|records|rows|cards|flashcards|content)$/i;

export function nests({ kind }: JsonValue): boolean {
  return kind === "array" || kind === "object";
}

function namesAnswers(key: string): boolean {
  const meaning = meaningOf(key);
  return meaning === "answer" || meaning === "either";
}

/** `{"word": "cat", …}` */
export function isRecord({ kind, children }: JsonValue): boolean {
  if (kind !== "object" || children.length > MAX_COLUMNS || children.some(isWrapper)) return false;
  const known = children.filter(({ key }) => meaningOf(key) !== undefined);
  const hasAnswer = known.some(
    (field) => field.kind === "string" && meaningOf(field.key) === "answer",
  );
  return hasAnswer && known.length >= children.length / 2;
}

/** `"cat": {"hint": "a pet"}` */
export function describesItsKey(value: JsonValue): boolean {
  const { kind, children } = value;
  if (kind !== "object" || children.length > MAX_COLUMNS) return false;
  if (children.some((field) => namesAnswers(field.key) || isWrapper(field))) return false;
  return children.some(({ key }) => ["clue", "category"].includes(meaningOf(key) ?? ""));
}

/** `{"name": "Animals", "words": […]}` or `{"Animals": […]}` */
export function holdsEntries({ children }: JsonValue): boolean {
  if (children.some((field) => field.kind === "string" && meaningOf(field.key) === "answer"))
    return false;
  return children.some(isWrapper) || children.every(nests);
}

/** A key such as "words" says where the list is, and is no category. */
export function isWrapper(value: JsonValue): boolean {
  if (!nests(value)) return false;
  const { key } = value;
  return WRAPPER.test(key) || meaningOf(key) === "answer";
}

export function isLabel({ kind, key }: JsonValue): boolean {
  return kind === "string" && (meaningOf(key) === "category" || /^(name|title)$/i.test(key));
}
