import type { Request, Response } from "express";
import { isRefusal, type Refusal, refuse } from "../domain/refusal";
import type { Player } from "../services/parlor";
import { authenticate } from "../services/players/players";
import { readFields } from "./request/fields";
import { jsonBodySchema, type Operation, resolve } from "./contract/document";
import { type AnyHandler, type Site, STREAMED } from "./handler";
import { refusalReply } from "./response/problems";
import { send } from "./response/send";
import { readUpload } from "./request/upload";
import type { Validate } from "./contract/validation";

export type Endpoint = (request: Request, response: Response) => Promise<void>;

interface Content {
  readonly body?: unknown;
  readonly file?: Buffer;
}

const TOKEN_NEEDED = refuse(
  "unauthorized",
  "Send a token, as Authorization: Bearer TOKEN. POST /players gives one.",
);

/** The way of every request: who calls, what they sent, whether it is valid, and then its handler. */
export function createEndpoint(
  site: Site,
  operation: Operation,
  validate: Validate,
  handler: AnyHandler,
): Endpoint {
  const { document } = site.contract;
  const bodySchema = jsonBodySchema(document, operation);
  const needsToken = operation.security !== undefined;
  const parameters = operation.parameters.map((parameter) => resolve(document, parameter));

  async function identify(request: Request): Promise<Player | null | Refusal> {
    const { authorization } = request.headers;
    if (authorization === undefined) return needsToken ? TOKEN_NEEDED : null;
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    return token ? authenticate(site.parlor, token) : TOKEN_NEEDED;
  }

  async function readContent(
    request: Request,
    query: Record<string, unknown>,
  ): Promise<Content | Refusal> {
    if (bodySchema) return readFields(request, document, bodySchema);
    if (!operation.requestBody) return {};
    const upload = await readUpload(request);
    if (isRefusal(upload)) return upload;
    for (const { name } of parameters) {
      if (upload.fields.has(name)) query[name] ??= upload.fields.get(name);
    }
    return upload;
  }

  async function answer(request: Request, response: Response) {
    const caller = await identify(request);
    if (isRefusal(caller)) return caller;
    const query = request.url.includes("?") ? { ...request.query } : {};
    const content = await readContent(request, query);
    if (isRefusal(content)) return content;

    const { params, headers } = request;
    const { body, file } = content;
    const call = { site, request, response, caller, params, query, body, file };
    return validate({ params, query, headers, body }) ?? handler(call as never);
  }

  return async (request, response) => {
    const reply = await answer(request, response);
    if (reply !== STREAMED) send(request, response, isRefusal(reply) ? refusalReply(reply) : reply);
  };
}
