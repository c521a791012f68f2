import { type Express, type RequestHandler, Router } from "express";
import { refuse } from "../domain/refusal";
import {
  type ApiDocument,
  maxBytesOf,
  METHODS,
  type Method,
  type Operation,
  USUAL_MAX_BYTES,
} from "./contract/document";
import { createEndpoint } from "./endpoint";
import type { AnyHandler, Site } from "./handler";
import { challengeHandlers } from "./handlers/challenges";
import { gameHandler } from "./handlers/games";
import { groupHandlers } from "./handlers/groups";
import { joinHandlers } from "./handlers/join";
import { memberHandlers } from "./handlers/members";
import { playerHandlers } from "./handlers/players";
import { resultHandlers } from "./handlers/results";
import { scoreHandlers } from "./handlers/scores";
import { signInHandlers } from "./handlers/sign-in";
import { serverHandlers } from "./handlers/server";
import { termHandlers } from "./handlers/term";
import { wordListHandlers } from "./handlers/word-lists";
import { hourlyLimits } from "./limits/rate-limits";
import { send } from "./response/send";
import { aboutWrongMethod } from "./response/wrong-paths";
import { createUploadRoom } from "./limits/upload-room";
import { createValidator } from "./contract/validation";

const HANDLERS: Readonly<Record<string, AnyHandler>> = {
  ...playerHandlers,
  ...scoreHandlers,
  ...signInHandlers,
  ...groupHandlers,
  ...memberHandlers,
  ...joinHandlers,
  ...challengeHandlers,
  ...resultHandlers,
  ...termHandlers,
  ...wordListHandlers,
  ...serverHandlers,
};

export type HandlerOf = (path: string, method: Method, operation: Operation) => AnyHandler;

function registeredHandler(path: string, method: Method, { operationId }: Operation): AnyHandler {
  const handler = HANDLERS[operationId] ?? gameHandler(path, method);
  if (!handler) throw new Error(`openapi.yaml has ${operationId}, which nothing handles`);
  return handler;
}

/** In the document's order, but with `/word-lists/preview` before the `/word-lists/{id}` it fits. */
function inMatchingOrder({ paths }: ApiDocument) {
  const all = Object.keys(paths).map((path) => path.split("/"));
  const fits = (path: string[], template: string[]) =>
    path.length === template.length &&
    template.every((step, index) => step === path[index] || step.startsWith("{"));
  const rivalsOf = (steps: string[]) => all.filter((template) => fits(steps, template)).length;
  return Object.entries(paths)
    .map(([path, operations]) => ({ path, operations, rivals: rivalsOf(path.split("/")) }))
    .sort((one, other) => other.rivals - one.rivals);
}

/** Express tries a router's paths one by one, so each game, and each other resource, has its own. */
function sectionOf(path: string): string {
  return /^\/(games\/)?[^/]*/.exec(path.toLowerCase())?.[0].replace(/\/$/, "") ?? "";
}

/** Makes a route of every path in `openapi.yaml`, so that none can exist undocumented or unchecked. */
export function addRoutes(
  app: Express,
  site: Site,
  handlerOf: HandlerOf = registeredHandler,
): void {
  const validatorOf = createValidator(site.contract.document);
  const limits = hourlyLimits(site.allowances);
  const withRoom = createUploadRoom();

  function limitsOf({ "x-hourly-limit": name }: Operation): RequestHandler[] {
    const found = name === undefined ? [] : limits[name];
    if (!found) throw new Error(`openapi.yaml has the hourly limit ${name}, which nothing keeps`);
    return found;
  }

  const routers = new Map<string, Router>();
  app.use((request, response, next) => {
    const router = routers.get(sectionOf(request.path));
    return router ? router(request, response, next) : next();
  });

  for (const { path, operations } of inMatchingOrder(site.contract.document)) {
    const router = routers.get(sectionOf(path)) ?? Router();
    routers.set(sectionOf(path), router);
    const route = router.route(path.replace(/\{(\w+)\}/g, ":$1"));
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
      const maxBytes = maxBytesOf(operation);
      const bounded = maxBytes > USUAL_MAX_BYTES ? withRoom(endpoint, maxBytes) : endpoint;
      route[method](...limitsOf(operation), bounded);
      allowed.push(method === "get" ? "GET, HEAD" : method.toUpperCase());
    }

    const allow = allowed.join(", ");
    route.all((request, response) => {
      const refusal = refuse(
        "method-not-allowed",
        aboutWrongMethod(site.contract.document, { path, allow, method: request.method }),
      );
      send(request, response.set("Allow", allow), refusal);
    });
  }
}
