import type { Express } from "express";
import { refuse } from "../domain/refusal";
import { METHODS, type Method, type Operation } from "./contract/document";
import { createEndpoint } from "./endpoint";
import type { AnyHandler, Site } from "./handler";
import { gameHandler } from "./handlers/games";
import { playerHandlers } from "./handlers/players";
import { serverHandlers } from "./handlers/server";
import { wordListHandlers } from "./handlers/word-lists";
import { refusalReply } from "./response/problems";
import { hourlyLimits } from "./limits/rate-limits";
import { send } from "./response/send";
import { withUploadRoom } from "./limits/upload-room";
import { createValidator } from "./contract/validation";

const HANDLERS: Readonly<Record<string, AnyHandler>> = {
  ...playerHandlers,
  ...wordListHandlers,
  ...serverHandlers,
};

function handlerOf(path: string, method: Method, { operationId }: Operation): AnyHandler {
  const handler = HANDLERS[operationId] ?? gameHandler(path, method);
  if (!handler) throw new Error(`openapi.yaml has ${operationId}, which nothing handles`);
  return handler;
}

/** Makes a route of every path in `openapi.yaml`, so that none can exist undocumented or unchecked. */
export function addRoutes(app: Express, site: Site): void {
  const validatorOf = createValidator(site.contract.document);
  const limits = hourlyLimits(site.config);

  for (const [path, operations] of Object.entries(site.contract.document.paths)) {
    const route = app.route(path.replace(/\{(\w+)\}/g, ":$1"));
    const allowed: string[] = [];
    for (const method of METHODS) {
      const operation = operations[method];
      if (!operation) continue;
      const endpoint = createEndpoint(
        site,
        operation,
        validatorOf(operation),
        handlerOf(path, method, operation),
      );
      const bounded =
        operation.operationId === "createWordList" ? withUploadRoom(endpoint) : endpoint;
      route[method](...(limits[operation.operationId] ?? []), bounded);
      allowed.push(method === "get" ? "GET, HEAD" : method.toUpperCase());
    }

    const allow = allowed.join(", ");
    route.all((request, response) => {
      const refusal = refuse(
        "method-not-allowed",
        `${path} takes ${allow}, not ${request.method}.`,
      );
      send(request, response, refusalReply(refusal, { Allow: allow }));
    });
  }
}
