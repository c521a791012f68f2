import type { Request, Response } from "express";
import { isRefusal, type Refusal } from "../domain/refusal";
import { identityOf, recheckCaller, TOKEN_NEEDED } from "./request/caller";
import { createFieldReader } from "./request/fields";
import { sayFor } from "./request/locale";
import { refuseShortKey } from "./request/keyed";
import { dropNulls } from "./request/nulls";
import {
  jsonBodySchema,
  maxBytesOf,
  needsToken,
  type Operation,
  parametersOf,
} from "./contract/document";
import { type AnyHandler, type Site, STREAMED } from "./handler";
import { send } from "./response/send";
import { readUpload } from "./request/upload";
import type { Validate } from "./contract/validation";

export type Endpoint = (request: Request, response: Response) => Promise<void>;

interface Content {
  readonly body?: unknown;
  readonly file?: Buffer;
}

/** The way of every request: who calls, what they sent, whether it is valid, and then its handler. */
export function createEndpoint(
  site: Site,
  operation: Operation,
  validate: Validate,
  handler: AnyHandler,
): Endpoint {
  const { document } = site.contract;
  const bodySchema = jsonBodySchema(document, operation);
  const maxBytes = maxBytesOf(operation);
  const readFields = bodySchema && createFieldReader(document, bodySchema, maxBytes);
  const withoutToken = needsToken(operation) ? TOKEN_NEEDED : null;
  const inQuery = parametersOf(document, operation, "query");

  async function readContent(
    request: Request,
    query: Record<string, unknown>,
  ): Promise<Content | Refusal> {
    if (readFields) return readFields(request);
    if (!operation.requestBody) return {};
    const upload = await readUpload(request, maxBytes);
    if (isRefusal(upload)) return upload;
    for (const { name } of inQuery) {
      if (upload.fields.has(name)) query[name] ??= upload.fields.get(name);
    }
    return upload;
  }

  async function answer(request: Request, response: Response) {
    const caller = identityOf(response) ?? withoutToken;
    if (isRefusal(caller)) return caller;
    const recheckAccess = () => recheckCaller(site.parlor, request);
    const asked = request.url.includes("?") ? { ...request.query } : {};
    const hasArrived = request.complete;
    const content = await readContent(request, asked);
    if (isRefusal(content)) return content;
    // A body may take a minute, and the token may be revoked meanwhile.
    const denial = caller && !hasArrived && (await recheckAccess());
    if (denial) return denial;

    const { body, file } = content;
    const { headers } = request;
    const valid = await validate({ params: request.params, query: asked, headers, body });
    if (isRefusal(valid)) return valid;
    const shortKey = !caller && refuseShortKey(request);
    if (shortKey) return shortKey;
    // In a PATCH, null clears its field.
    if (request.method !== "PATCH") dropNulls(body);

    const { params } = valid;
    // A handler gets the language as `say` alone, so that a retry in another is the same request.
    const { locale: _locale, ...query }: { locale?: string } = valid.query;
    const say = sayFor(response);
    const call = { site, request, response, caller, say, recheckAccess, params, query, body, file };
    return handler(call as never);
  }

  return async (request, response) => {
    const reply = await answer(request, response);
    if (reply !== STREAMED) send(request, response, reply);
  };
}
