import { type Message, message } from "../../domain/message";
import type { FieldError, Refusal } from "../../domain/refusal";
import { explain, refuseFields } from "./complaints";
import { type ApiDocument, type Operation, type Parameter, parametersOf } from "./document";
import { createSchemaChecks, type Input, inputSchema } from "./schema-checks";
import { unknownParameter } from "./unknown-fields";

/** Gives the input with its parameters as the numbers and booleans that they stand for. */
export type Validate = (input: Input) => Promise<Input | Refusal>;

/** Checks each operation's requests against `openapi.yaml`, and names every fault. */
export function createValidator(document: ApiDocument): (operation: Operation) => Validate {
  const checksOf = createSchemaChecks(document);
  return (operation) => {
    const checkSchemas = checksOf(operation);
    const schema = inputSchema(document, operation);
    const inPath = parametersOf(document, operation, "path");
    const inQuery = parametersOf(document, operation, "query");
    const inHeaders = parametersOf(document, operation, "header");
    const inBody = Object.keys(schema.properties?.body?.properties ?? {});

    return async ({ params, query, headers, body }) => {
      const input = {
        params: valuesOf(inPath, params),
        query: valuesOf(inQuery, query),
        headers: valuesOf(inHeaders, headers),
        body,
      };
      const strays = checkQuery(query, inQuery, inBody);
      const faults = await checkSchemas(input);
      if (strays.length === 0 && faults.length === 0) return input;
      const strayPaths = new Set(strays.map(({ path }) => path));
      const others = faults.filter(({ path }) => !strayPaths.has(path));
      return refuseFields([...strays, ...explain(document, schema, input, others)]);
    };
  };
}

function valuesOf(parameters: readonly Parameter[], given: object): object {
  const values: Record<string, unknown> = {};
  for (const { name, schema } of parameters) {
    const value = (given as Record<string, unknown>)[name];
    if (value === undefined) continue;
    values[name] = typeof value === "string" ? parseParameter(value, schema.type) : value;
  }
  return values;
}

function parseParameter(text: string, type: unknown): string | number | boolean {
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  const isNumeric = (type === "integer" || type === "number") && text !== "";
  return isNumeric && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** What no schema says about a query. */
function checkQuery(
  query: object,
  parameters: readonly Parameter[],
  inBody: readonly string[],
): FieldError[] {
  return Object.entries(query).flatMap(([field, value]) => {
    const complain = (complaint: Message) => [{ path: `/query/${field}`, message: complaint }];
    if (!parameters.some(({ name }) => name === field)) {
      // Any call takes it, since even one that has no text reply can be refused in text.
      if (field === "format") return [];
      const known = parameters.map(({ name }) => name);
      return complain(unknownParameter(field, known, inBody));
    }
    if (value === "") return complain(message("field.empty", { field }));
    // Decoding has put this in place of bytes that were not UTF-8.
    return String(value).includes("\uFFFD")
      ? complain(message("request.field-not-utf-8", { name: field }))
      : [];
  });
}
