import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse, refuseField } from "../../domain/refusal";
import { messageOf } from "../../errors";
import { readBytes, sizeOf } from "./bytes";
import { type ApiDocument, resolve, type Schema, USUAL_MAX_BYTES } from "../contract/document";

// Far more than any call takes. Naming thousands of bad values would hold up other requests.
const USUAL_MAX_VALUES = 250;
// No schema looks deeper, so what lies below can't add to the faults.
const COUNTED_DEPTH = 8;
const MAY_BE_A_FORM = /^(application\/x-www-form-urlencoded|text\/plain|$)/i;

/**
 * Reads JSON under any content type, or a form, since plain `curl -d` sends both as a form. The
 * value comes wrapped, so that no body can pass for a refusal.
 */
export function createFieldReader(
  document: ApiDocument,
  schema: Schema,
  maxBytes: number,
): (request: IncomingMessage) => Promise<{ body: unknown } | Refusal> {
  const tooLarge = refuse(
    "too-large",
    message("request.body-too-large", { size: sizeOf(maxBytes) }),
  );
  const maxValues = Math.ceil((USUAL_MAX_VALUES * maxBytes) / USUAL_MAX_BYTES);
  const tooManyValues = refuseField(
    "/body",
    message("request.too-many-values", { max: maxValues }),
  );

  return async (request) => {
    const bytes = await readBytes(request, maxBytes, tooLarge);
    if (isRefusal(bytes)) return bytes;
    const text = bytes.toString().trim();
    if (text === "") return { body: {} };

    const type = request.headers["content-type"] ?? "";
    const isJson = /^[{["]/.test(text) || /json/i.test(type);
    if (!isJson && !MAY_BE_A_FORM.test(type)) {
      return refuse("unsupported-format", message("request.unknown-body-type"));
    }
    if (!isUtf8(bytes)) return refuseField("/body", message("request.body-not-utf-8"));
    const read =
      isJson || !text.includes("=") ? parseJson(text) : parseForm(text, document, schema);
    // Each value takes a character at least, so a short text needs no counting.
    if (isRefusal(read) || text.length <= maxValues) return read;
    return countValues(read.body, COUNTED_DEPTH) <= maxValues ? read : tooManyValues;
  };
}

function countValues(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null || depth === 0) return 1;
  const inside = Object.values(value).map((inner) => countValues(inner, depth - 1));
  return Math.max(
    1,
    inside.reduce((sum, count) => sum + count, 0),
  );
}

function parseJson(text: string): { body: unknown } | Refusal {
  try {
    return { body: JSON.parse(text) };
  } catch (error) {
    return refuseField("/body", message("request.not-json", { cause: messageOf(error) }));
  }
}

function parseForm(
  text: string,
  document: ApiDocument,
  schema: Schema,
): { body: unknown } | Refusal {
  const fields = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (value.includes("\uFFFD"))
      return refuseField(`/body/${name}`, message("request.field-not-utf-8", { name }));
    const values = fields.get(name);
    if (values) values.push(value);
    else fields.set(name, [value]);
  }
  const typed = [...fields].map(([name, values]) => {
    const choices = choicesOf(document, schema.properties?.[name] ?? {});
    const itemSchema = choices.find(({ items }) => items)?.items;
    const itemChoices = itemSchema ? choicesOf(document, itemSchema) : choices;
    const items = values.map((value) => typeValue(value, itemChoices));
    return [name, itemSchema || items.length > 1 ? items : items[0]] as const;
  });
  return { body: Object.fromEntries(typed) };
}

function choicesOf(document: ApiDocument, reference: Schema): Schema[] {
  const schema = resolve(document, reference);
  return [schema, ...(schema.anyOf ?? []).flatMap((choice) => choicesOf(document, choice))];
}

// A form holds only text, so the document says what is meant as a number or a boolean.
function typeValue(text: string, choices: readonly Schema[]): string | number | boolean {
  const allows = (type: string) => choices.some((one) => [one.type].flat().includes(type));
  const word = text.trim();
  if (allows("integer") && String(parseInt(word, 10)) === word) return Number(word);
  if (allows("boolean") && (word === "true" || word === "false")) return word === "true";
  return text;
}
