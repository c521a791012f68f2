import type { Refusal } from "../../domain/refusal";
import { explain } from "./complaints";
import { type ApiDocument, type Operation, resolve } from "./document";
import { createSchemaChecks, type Fault, type Input } from "./schema-checks";

export type Validate = (input: Input) => Refusal | null;

/** Checks each operation's requests against `openapi.yaml`, and names every fault. */
export function createValidator(document: ApiDocument): (operation: Operation) => Validate {
  const schemaCheckOf = createSchemaChecks(document);
  return (operation) => {
    const checkSchemas = schemaCheckOf(operation);
    const queryNames = operation.parameters
      .map((parameter) => resolve(document, parameter))
      .flatMap((parameter) => (parameter.in === "query" ? [parameter.name] : []));

    return (input) => {
      const strays = checkQuery(input.query, queryNames);
      const known = strays.length > 0 ? { ...input, query: without(input.query, strays) } : input;
      const faults = [...strays, ...checkSchemas(known)];
      return faults.length > 0 ? explain(faults) : null;
    };
  };
}

/** What no schema says about a query. */
function checkQuery(query: object, names: readonly string[]): Fault[] {
  return Object.entries(query).flatMap(([name, value]) => {
    const complain = (message: string) => [{ path: `/query/${name}`, message }];
    if (!names.includes(name)) return complain("is not a known query parameter here: leave it out");
    if (value === "") return complain("is empty: give it a value or leave it out");
    // Decoding has put this in place of bytes that were not UTF-8.
    return String(value).includes("\uFFFD") ? complain("must be UTF-8") : [];
  });
}

function without(query: object, strays: readonly Fault[]): object {
  const paths = new Set(strays.map(({ path }) => path));
  return Object.fromEntries(Object.entries(query).filter(([name]) => !paths.has(`/query/${name}`)));
}
