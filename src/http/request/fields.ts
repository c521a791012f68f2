import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { isRefusal, type Refusal, refuse, refuseField } from "../../domain/refusal";
import { messageOf } from "../../errors";
import { readBytes } from "./bytes";
import { type ApiDocument, resolve, type Schema } from "../contract/document";

const MAX_BODY_BYTES = 16 * 1024;
const TOO_LARGE = refuse("too-large", "The body may be 16 kB at most.");
// Far more than any call takes. Naming thousands of bad values would hold up other requests.
const MAX_VALUES = 250;
const TOO_MANY_VALUES = refuseField("/body", `The body may hold ${MAX_VALUES} values at most.`);
const MAY_BE_A_FORM = /^(application\/x-www-form-urlencoded|text\/plain|$)/i;

/**
 * Reads JSON under any content type, or a form, since plain `curl -d` sends both as a form. The
 * value comes wrapped, so that no body can pass for a refusal.
 */
export async function readFields(
  request: IncomingMessage,
  document: ApiDocument,
  schema: Schema,
): Promise<{ body: unknown } | Refusal> {
  const bytes = await readBytes(request, MAX_BODY_BYTES, TOO_LARGE);
  if (isRefusal(bytes)) return bytes;
  const text = bytes.toString().trim();
  if (text === "") return { body: {} };

  const type = request.headers["content-type"] ?? "";
  const isJson = /^[{["]/.test(text) || /json/i.test(type);
  if (!isJson && !MAY_BE_A_FORM.test(type)) {
    return refuse("unsupported-format", "Send the body as JSON, or as a form such as letter=e.");
  }
  if (!isUtf8(bytes)) return refuseField("/body", "The body must be UTF-8.");
  const read = isJson || !text.includes("=") ? parseJson(text) : parseForm(text, document, schema);
  // Each value takes a character at least, so a short text needs no counting.
  if (isRefusal(read) || text.length <= MAX_VALUES) return read;
  return countValues(read.body) <= MAX_VALUES ? read : TOO_MANY_VALUES;
}

function countValues(body: unknown): number {
  return typeof body === "object" && body !== null ? Object.values(body).flat().length : 1;
}

function parseJson(text: string): { body: unknown } | Refusal {
  try {
    return { body: JSON.parse(text) };
  } catch (error) {
    const advice = 'Send JSON such as {"letter": "e"}, or a form such as letter=e.';
    return refuseField("/body", `The body is not valid JSON (${messageOf(error)}). ${advice}`);
  }
}

function parseForm(
  text: string,
  document: ApiDocument,
  schema: Schema,
): { body: unknown } | Refusal {
  const fields = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (value.includes("\uFFFD")) return refuseField(`/body/${name}`, `${name} must be UTF-8.`);
    const values = fields.get(name);
    if (values) values.push(value);
    else fields.set(name, [value]);
  }
  const typed = [...fields].map(([name, values]) => {
    const field = resolve(document, schema.properties?.[name] ?? {});
    const items = values.map((value) => typeValue(value, resolve(document, field.items ?? field)));
    return [name, field.type === "array" || items.length > 1 ? items : items[0]] as const;
  });
  return { body: Object.fromEntries(typed) };
}

// A form holds only text, so the document says what is meant as a number or a boolean.
function typeValue(text: string, schema: Schema): string | number | boolean {
  const allows = (type: string) =>
    [schema, ...(schema.anyOf ?? [])].some((one) => one.type === type);
  const word = text.trim();
  if (allows("integer") && String(parseInt(word, 10)) === word) return Number(word);
  if (allows("boolean") && (word === "true" || word === "false")) return word === "true";
  return text;
}
