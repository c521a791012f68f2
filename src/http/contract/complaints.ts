import { type Message, message } from "../../domain/message";
import type { FieldError, Refusal } from "../../domain/refusal";
import { type ApiDocument, resolve, type Schema } from "./document";
import type { Fault, Input } from "./schema-checks";
import { unknownField } from "./unknown-fields";

const ERRORS_IN_DETAIL = 5;
const ERRORS_LISTED = 1000;

/** One value of a request, with every schema that describes it. */
interface Field {
  /** As a program would write it, such as `members[16].name`. */
  readonly name: string;
  readonly value: unknown;
  readonly schemas: readonly Schema[];
  /** Its key in the object that holds it, and the keys which that object may have. */
  readonly key: string;
  readonly knownKeys: readonly string[];
}

/** One refusal for all the bad fields. Its detail repeats the first few. */
export function refuseFields(errors: readonly FieldError[]): Refusal {
  const sentences = errors.slice(0, ERRORS_IN_DETAIL).map((error) => error.message);
  return { refused: "invalid-request", detail: message("common.sentences", { sentences }), errors };
}

/**
 * Gives a sentence for each bad field. The validator says where a value is and which keyword it
 * broke, and `schema`, which describes the whole input, says what the keyword asks for.
 */
export function explain(
  document: ApiDocument,
  schema: Schema,
  input: Input,
  faults: readonly Fault[],
): FieldError[] {
  const errors = new Map<string, FieldError>();
  for (const { path, errorCode = "" } of faults) {
    if (errors.has(path)) continue;
    const [keyword = ""] = errorCode.split(".");
    const complaint = complaintOf(keyword, fieldAt(document, schema, input, path));
    if (complaint) errors.set(path, { path, message: complaint });
    if (errors.size === ERRORS_LISTED) break;
  }
  const [first] = faults;
  if (errors.size > 0 || !first) return [...errors.values()];
  const field = fieldAt(document, schema, input, first.path).name || "body";
  return [{ path: first.path, message: message("field.invalid", { field }) }];
}

function fieldAt(document: ApiDocument, root: Schema, input: Input, path: string): Field {
  const [, part = "", ...steps] = path.split("/");
  let name = "";
  let value = valueAt(input, part);
  let schemas = partsOf(document, root.properties?.[part]);
  let key = "";
  let holders: readonly Schema[] = [];
  while (steps.length > 0) {
    // The name of an unknown field may itself hold a slash.
    const isLast = valueAt(value, steps[0] ?? "") === undefined;
    const step = steps.splice(0, isLast ? steps.length : 1).join("/");
    const isItem = Array.isArray(value);
    name += isItem ? `[${step}]` : name ? `.${step}` : step;
    [key, holders] = [step, schemas];
    schemas = schemas.flatMap((one) =>
      partsOf(document, isItem ? one.items : one.properties?.[step]),
    );
    value = valueAt(value, step);
  }
  const knownKeys = holders.flatMap(({ properties = {} }) => Object.keys(properties));
  return { name, value, schemas, key, knownKeys };
}

function valueAt(holder: unknown, key: string): unknown {
  return (holder as Readonly<Record<string, unknown>> | null | undefined)?.[key];
}

/** A schema, and all those that it refers to or is made of. */
function partsOf(document: ApiDocument, schema: Schema | undefined): Schema[] {
  if (!schema) return [];
  const { $ref, allOf = [], anyOf = [] } = schema;
  const inner = [...($ref ? [resolve<Schema>(document, { $ref })] : []), ...allOf, ...anyOf];
  return [schema, ...inner.flatMap((one) => partsOf(document, one))];
}

/** Null if the fault only says that the value isn't one of the other things that it could be. */
function complaintOf(
  keyword: string,
  { name: field, value, schemas, key, knownKeys }: Field,
): Message | null {
  if (keyword === "required") return message("field.required", { field });
  if (keyword === "additionalProperties") return unknownField(field, key, knownKeys);

  const types = [...new Set(schemas.flatMap(({ type = [] }) => type))];
  // Null is how a field is left out, and no value to suggest.
  const suggested = types.filter((type) => type !== "null");
  if (types.length > 0 && !hasType(value, types)) return wrongType(field, suggested);

  const fitting = schemas.filter(({ type }) => !type || hasType(value, [type].flat()));
  const asked = <Keyword extends keyof Schema>(key: Keyword) =>
    fitting.map((one) => one[key]).filter((found) => found !== undefined);

  switch (keyword) {
    case "enum": {
      const values = asked("enum")
        .flat()
        .filter((one) => one !== null);
      if (values.length === 0) return null;
      const others = suggested.filter((type) => !hasType(value, [type]));
      return others.length > 0
        ? message("field.choice-or-type", { field, values, types: others })
        : message("field.choice", { field, values });
    }
    case "minimum":
      return message("field.too-small", { field, min: Math.max(...asked("minimum")) });
    case "maximum":
      return message("field.too-big", { field, max: Math.min(...asked("maximum")) });
    case "minLength":
      return message("field.too-short", { field, min: Math.max(...asked("minLength")) });
    case "maxLength":
      return message("field.too-long", { field, max: Math.min(...asked("maxLength")) });
    case "minItems":
      return message("field.too-few", { field, min: Math.max(...asked("minItems")) });
    case "maxItems":
      return message("field.too-many", { field, max: Math.min(...asked("maxItems")) });
    case "format":
      return wrongFormat(field, asked("format")[0]);
    case "pattern": {
      const broken = asked("pattern").find((one) => !new RegExp(one, "u").test(String(value)));
      return wrongPattern(field, broken);
    }
    default:
      return null;
  }
}

function hasType(value: unknown, types: readonly string[]): boolean {
  if (Number.isInteger(value) && types.includes("integer")) return true;
  return types.includes(value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

function wrongType(field: string, types: readonly string[]): Message {
  if (!field) return message("field.body-not-an-object");
  const [type] = types;
  return type && types.length === 1
    ? message("field.type", { field, type })
    : message("field.types", { field, types });
}

function wrongFormat(field: string, format: string | undefined): Message {
  if (format === "date") return message("field.not-a-date", { field });
  if (format === "date-time") return message("field.not-a-time", { field });
  if (format === "visible") return message("field.invisible", { field });
  return message("field.invalid", { field });
}

function wrongPattern(field: string, pattern = ""): Message {
  if (pattern === "\\S") return message("field.blank", { field });
  if (pattern.includes("\\u0000")) return message("field.control-characters", { field });
  return message("field.pattern", { field, pattern });
}
