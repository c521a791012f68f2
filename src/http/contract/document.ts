import { readFileSync } from "node:fs";
import { CORE_SCHEMA, load } from "js-yaml";
import { packageFile } from "../../package-files";

export const METHODS = ["get", "post", "delete"] as const;
export type Method = (typeof METHODS)[number];

interface Reference {
  readonly $ref?: string;
}

export interface Schema extends Reference {
  readonly type?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
}

interface RequestBody extends Reference {
  readonly content?: Readonly<Record<string, { readonly schema: Schema }>>;
}

export interface Parameter extends Reference {
  readonly name: string;
  readonly in: string;
}

export interface Operation {
  readonly operationId: string;
  readonly security?: readonly object[];
  readonly parameters: readonly Parameter[];
  readonly requestBody?: RequestBody;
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

export function jsonBodySchema(
  document: ApiDocument,
  { requestBody }: Operation,
): Schema | undefined {
  const schema =
    requestBody && resolve(document, requestBody).content?.["application/json"]?.schema;
  return schema && resolve(document, schema);
}
