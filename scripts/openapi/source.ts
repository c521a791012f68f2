import { CORE_SCHEMA, load } from "js-yaml";

export interface Tag {
  readonly name: string;
  readonly description?: string;
}

export interface Parameter {
  readonly $ref?: string;
  readonly name?: string;
}

export interface Operation {
  readonly operationId?: string;
  readonly tags?: readonly string[];
  readonly summary?: string;
  readonly description?: string;
  readonly security?: readonly object[];
  readonly parameters?: readonly Parameter[];
  readonly requestBody?: object;
  readonly responses?: object;
  readonly "x-refusals"?: readonly number[];
}

export type PathItem = { readonly parameters?: readonly Parameter[] } & {
  readonly [Method in "get" | "post" | "put" | "patch" | "delete"]?: Operation;
};

export type Components = Readonly<Record<string, Readonly<Record<string, object>>>>;

/** A file in `openapi/`: a part of an OpenAPI document. */
export interface Source {
  readonly tags?: readonly Tag[];
  readonly security?: readonly object[];
  readonly paths?: Readonly<Record<string, PathItem>>;
  readonly components?: Components;
  readonly "x-order"?: number;
  readonly "x-moves"?: Readonly<Record<string, Operation>>;
}

export function parseSource(text: string, filename: string): Source {
  return load(text, { schema: CORE_SCHEMA, filename }) as Source;
}
