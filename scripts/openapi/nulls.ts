import type { Components, Operation } from "./source";

interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  content?: Record<string, { schema?: Schema }>;
}

/**
 * Lets every optional field of a JSON body be null, in place, since generated clients and strict
 * tool calls leave a field out that way. A PATCH says for itself which of its fields null clears.
 */
export function allowNulls(
  paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>,
  components: Components,
): void {
  function resolve(part: Schema): Schema {
    if (!part.$ref) return part;
    const [section = "", name = ""] = part.$ref.split("/").slice(-2);
    const found = components[section]?.[name];
    if (!found) throw new Error(`No file in openapi/ defines ${part.$ref}`);
    return found;
  }

  const visited = new Set<Schema>();
  function visit(reference: Schema | undefined): void {
    const schema = reference && resolve(reference);
    if (!schema || visited.has(schema)) return;
    visited.add(schema);
    const { properties = {}, required = [], items, allOf = [], anyOf = [], oneOf = [] } = schema;
    [...Object.values(properties), items, ...allOf, ...anyOf, ...oneOf].forEach(visit);
    for (const [name, field] of Object.entries(properties)) {
      if (!required.includes(name)) properties[name] = orNull(field);
    }
  }

  for (const [method, { requestBody }] of Object.values(paths).flatMap(Object.entries<Operation>)) {
    const { content = {} } = resolve(requestBody ?? {});
    const isJson = Object.keys(content).length === 1;
    if (isJson && method !== "patch") visit(content["application/json"]?.schema);
  }
}

function orNull(field: Schema): Schema {
  const { description, ...rules } = field;
  const choices = [field, ...(field.anyOf ?? []), ...(field.oneOf ?? [])];
  if (choices.some(({ type }) => [type].flat().includes("null"))) return field;
  const isPlain = !["$ref", "allOf", "anyOf", "oneOf", "const"].some((key) => key in field);
  if (!isPlain || !field.type) return { anyOf: [rules, { type: "null" }], description };
  return { ...field, type: [field.type, "null"].flat(), enum: field.enum && [...field.enum, null] };
}
