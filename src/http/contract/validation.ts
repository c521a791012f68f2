import type { Refusal } from "../../domain/refusal";
import { explain } from "./complaints";
import { type ApiDocument, type Operation, type Parameter, parametersOf } from "./document";
import { createSchemaChecks, type Fault, type Input } from "./schema-checks";

/** Gives the input with its parameters as the numbers and booleans that they spell. */
export type Validate = (input: Input) => Promise<Input | Refusal>;

/** Checks each operation's requests against `openapi.yaml`, and names every fault. */
export function createValidator(document: ApiDocument): (operation: Operation) => Validate {
  const checksOf = createSchemaChecks(document);
  return (operation) => {
    const checkSchemas = checksOf(operation);
    const inPath = parametersOf(document, operation, "path");
    const inQuery = parametersOf(document, operation, "query");
    const inHeaders = parametersOf(document, operation, "header");

    return async ({ params, query, headers, body }) => {
      const input = {
        params: valuesOf(inPath, params),
        query: valuesOf(inQuery, query),
        headers: valuesOf(inHeaders, headers),
        body,
      };
      const strays = checkQuery(query, inQuery);
      const faults = await checkSchemas(input);
      if (strays.length === 0 && faults.length === 0) return input;
      const strayPaths = new Set(strays.map(({ path }) => path));
      return explain([...strays, ...faults.filter(({ path }) => !strayPaths.has(path))], input);
    };
  };
}

function valuesOf(parameters: readonly Parameter[], given: object): object {
  const values: Record<string, unknown> = {};
  for (const { name, schema } of parameters) {
    const value = (given as Record<string, unknown>)[name];
    if (value === undefined) continue;
    values[name] = typeof value === "string" ? spelt(value, schema.type) : value;
  }
  return values;
}

function spelt(text: string, type: unknown): string | number | boolean {
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  const isNumeric = (type === "integer" || type === "number") && text !== "";
  return isNumeric && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** What no schema says about a query. */
function checkQuery(query: object, parameters: readonly Parameter[]): Fault[] {
  return Object.entries(query).flatMap(([name, value]) => {
    const complain = (message: string) => [{ path: `/query/${name}`, message }];
    if (!parameters.some((parameter) => parameter.name === name)) {
      return complain("is not a known query parameter here: leave it out");
    }
    if (value === "") return complain("is empty: give it a value or leave it out");
    // Decoding has put this in place of bytes that were not UTF-8.
    return String(value).includes("\uFFFD") ? complain("must be UTF-8") : [];
  });
}
