import type { Request, Response } from "express";
import type { Config } from "../config";
import { isRefusal, type Refusal } from "../domain/refusal";
import type { Logger } from "../log";
import type { Caller } from "../services/core/access";
import type { Parlor } from "../services/core/parlor";
import type { Say } from "../wording/say";
import type { Contract } from "./contract/document";
import type { operations, paths } from "./contract/openapi.generated";
import type { Allowances } from "./limits/allowances";
import type { OpenStreams } from "./limits/open-streams";
import type { WithoutNulls } from "./request/nulls";

/** What the whole HTTP layer shares. */
export interface Site {
  readonly parlor: Parlor;
  readonly config: Config;
  readonly log: Logger;
  readonly contract: Contract;
  /** The folder that is served at /play/. */
  readonly frontend: string | null;
  readonly streams: OpenStreams;
  readonly allowances: Allowances;
}

export type OperationId = keyof operations;

type Parameters<Id extends OperationId> = operations[Id]["parameters"];
type JsonIn<Holder> = Holder extends { content: { "application/json": infer Json } } ? Json : never;
type Responses<Id extends OperationId> = operations[Id]["responses"];
type Sent<Id extends OperationId> = JsonIn<NonNullable<operations[Id]["requestBody"]>>;
type Patches = NonNullable<paths[keyof paths]["patch"]>;

/** A request that `openapi.yaml` has passed, typed by its operation. */
export interface Call<Id extends OperationId> {
  readonly site: Site;
  readonly request: Request;
  readonly response: Response;
  readonly caller: Caller | null;
  /** Puts a message into the caller's language. */
  readonly say: Say;
  /**
   * Checks the caller's access again, during a reply that takes a while. Returns the refusal if
   * they have lost it.
   */
  readonly recheckAccess: () => Promise<Refusal | undefined>;
  readonly params: NonNullable<Parameters<Id>["path"]>;
  readonly query: NonNullable<Parameters<Id>["query"]>;
  readonly body: operations[Id] extends Patches ? Sent<Id> : WithoutNulls<Sent<Id>>;
  /** The uploaded file, for an operation that takes one. */
  readonly file: Buffer | undefined;
}

export interface Reply<Json = unknown> {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly json?: Json;
  /** The same as a console would show it, for those who ask for text. */
  readonly text?: () => string;
  /** A body that is neither JSON nor console text. */
  readonly content?: { readonly type: string; readonly body: string };
}

/** What a handler returns when it has written the response itself. */
export const STREAMED = Symbol("streamed");

export type Answer<Json> = Reply<Json> | Refusal | typeof STREAMED;

export type Handler<Id extends OperationId, Json = JsonIn<Responses<Id>[keyof Responses<Id>]>> = (
  call: Call<Id>,
) => Answer<Json> | Promise<Answer<Json>>;

export type Handlers<Id extends OperationId> = { readonly [Each in Id]: Handler<Each> };

/** Any handler. Only the validator can vouch for its call, so only the router uses this. */
export type AnyHandler = (call: never) => Answer<unknown> | Promise<Answer<unknown>>;

export function urlOf({ config }: Site, path: string): string {
  return (config.publicUrl ?? "") + path;
}

/** The caller of an operation whose `security` requires a token, which the router has enforced. */
export function playerOf({ caller }: { readonly caller: Caller | null }): Caller {
  if (!caller) throw new Error("This operation must require a token in openapi.yaml");
  return caller;
}

/** A 200 with what a service found, or that service's refusal. */
export function ok<Json>(
  found: Json | Refusal,
  toText?: (json: Json) => string,
): Reply<Json> | Refusal {
  return isRefusal(found)
    ? found
    : { status: 200, json: found, text: toText && (() => toText(found)) };
}

/** A 201 with what a service made, or that service's refusal. */
export function created<Json>(
  made: Json | Refusal,
  toText?: (json: Json) => string,
  locationOf?: (json: Json) => string,
): Reply<Json> | Refusal {
  if (isRefusal(made)) return made;
  return {
    ...ok(made, toText),
    status: 201,
    headers: locationOf && { Location: locationOf(made) },
  };
}

export function noContent(refusal: Refusal | null): Reply<never> | Refusal {
  return refusal ?? { status: 204 };
}
