import { randomUUID } from "node:crypto";
import type { Request, RequestHandler } from "express";
import type { Logger } from "../log";
import { isId, TOKEN_PREFIX } from "../services/core/ids";
import { type Metrics, routeOf } from "./metrics";

const SAFE_REQUEST_ID = /^[\w.:-]{1,64}$/;
const TOKEN = new RegExp(`${TOKEN_PREFIX}\\w+`, "g");
const CODE = /^\w{4}(-\w{4}){1,2}$|^(?=.*\d)(\w{4}){2,3}$/;
const MAX_PATH_LENGTH = 200;

/** The path without its query, and without a token, a code or a name that was put in place of an id. */
function pathOf(request: Request, status: number): string {
  let [path = ""] = request.originalUrl.split("?", 1);
  if (status >= 400) {
    const template = routeOf(request)?.split("/");
    const isLegible = (step: string, at: number) =>
      template ? !template[at]?.startsWith(":") || isId(step) : !CODE.test(step);
    const steps = path.split("/").map((step, at) => (isLegible(step, at) ? step : "[text]"));
    path = steps.join("/");
  }
  return path.replace(TOKEN, "[token]").slice(0, MAX_PATH_LENGTH);
}

function requestIdOf(request: Request): string {
  const given = request.headers["x-request-id"];
  const isUsable =
    typeof given === "string" && SAFE_REQUEST_ID.test(given) && !given.includes(TOKEN_PREFIX);
  return isUsable ? given : randomUUID();
}

/** Gives each request an id and one line. Headers and bodies hold secrets, and are never logged. */
export function accessLog(log: Logger, metrics: Metrics | null): RequestHandler {
  return (request, response, next) => {
    const startedAt = performance.now();
    const requestId = requestIdOf(request);
    response.setHeader("X-Request-Id", requestId);
    response.on("close", () => {
      const ms = Math.round((performance.now() - startedAt) * 10) / 10;
      // As in nginx's log, 499 means that the client left first.
      const status = response.headersSent ? response.statusCode : 499;
      log.info(
        { requestId, method: request.method, path: pathOf(request, status), status, ms },
        "request",
      );
      metrics?.observe(request, status, ms);
    });
    next();
  };
}
