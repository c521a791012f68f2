import { randomUUID } from "node:crypto";
import type { Request, RequestHandler } from "express";
import type { Logger } from "../log";
import { TOKEN_PREFIX } from "../services/support/ids";
import type { Metrics } from "./metrics";

const SAFE_REQUEST_ID = /^[\w.:-]{1,64}$/;
const TOKEN = new RegExp(`${TOKEN_PREFIX}\\w+`, "g");
const MAX_PATH_LENGTH = 200;

/** The path without its query, and without a token that was pasted in place of an id. */
function pathOf({ originalUrl }: Request): string {
  const [path = ""] = originalUrl.split("?", 1);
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
      log.info({ requestId, method: request.method, path: pathOf(request), status, ms }, "request");
      metrics?.observe(request, status, ms);
    });
    next();
  };
}
