import { readFileSync } from "node:fs";
import { CORE_SCHEMA, load } from "js-yaml";
import { packageFile } from "../../package-files";

export const METHODS = ["get", "post", "put", "patch", "delete"] as const;
export type Method = (typeof METHODS)[number];

export const USUAL_MAX_BYTES = 16 * 1024;

interface Reference {
  readonly $ref?: string;
}

export interface Schema extends Reference {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly required?: readonly string[];
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly enum?: readonly (string | number | null)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly format?: string;
  readonly pattern?: string;
}

interface RequestBody extends Reference {
  readonly content?: Readonly<Record<string, { readonly schema: Schema }>>;
}

export interface Parameter extends Reference {
  readonly name: string;
  readonly in: string;
  readonly required?: boolean;
  readonly schema: Schema;
}

export interface Operation {
  readonly operationId: string;
  readonly security?: readonly object[];
  readonly parameters: readonly Parameter[];
  readonly requestBody?: RequestBody;
  readonly "x-max-bytes"?: number;
  readonly "x-hourly-limit"?: string;
}

/** The parts of `openapi.yaml` that the server reads. */
export interface ApiDocument {
  readonly paths: Readonly<Record<string, Partial<Record<Method, Operation>>>>;
  readonly components: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

export interface Contract {
  readonly yaml: string;
  readonly document: ApiDocument;
}

/** Behind a proxy, the document names the public URL as its server. */
export function loadContract(publicUrl: string | null): Contract {
  const file = readFileSync(packageFile("openapi.yaml"), "utf8");
  const yaml = publicUrl
    ? file.replace(/(?<=^servers:\s+- url: )\//m, () => JSON.stringify(publicUrl))
    : file;
  return { yaml, document: load(yaml, { schema: CORE_SCHEMA }) as ApiDocument };
}

export function resolve<Part extends Reference>(document: ApiDocument, part: Part): Part {
  if (!part.$ref) return part;
  const [section = "", name = ""] = part.$ref.split("/").slice(-2);
  return document.components[section]?.[name] as Part;
}

/** The parameters in one place of a request, with headers in lower case, as Node gives them. */
export function parametersOf(
  document: ApiDocument,
  operation: Operation,
  place: string,
): Parameter[] {
  return operation.parameters
    .map((parameter) => resolve(document, parameter))
    .filter((parameter) => parameter.in === place)
    .map(({ name, schema, ...rest }) => ({
      ...rest,
      name: place === "header" ? name.toLowerCase() : name,
      schema: resolve(document, schema),
    }));
}

/** Whether the body is a file: so it is if the document lets it be anything but JSON. */
export function takesUpload(document: ApiDocument, { requestBody = {} }: Operation): boolean {
  const types = Object.keys(resolve(document, requestBody).content ?? {});
  return types.some((type) => type !== "application/json");
}

export function jsonBodySchema(document: ApiDocument, operation: Operation): Schema | undefined {
  if (!operation.requestBody || takesUpload(document, operation)) return undefined;
  const schema = resolve(document, operation.requestBody).content?.["application/json"]?.schema;
  return schema && resolve(document, schema);
}

export function maxBytesOf(operation: Operation): number {
  return operation["x-max-bytes"] ?? USUAL_MAX_BYTES;
}

/** An empty list of requirements, or an empty one among them, lets anyone in. */
export function needsToken({ security = [] }: Operation): boolean {
  return security.length > 0 && security.every((schemes) => Object.keys(schemes).length > 0);
}
