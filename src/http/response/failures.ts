import type { Duplex } from "node:stream";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { message } from "../../domain/message";
import { refuse } from "../../domain/refusal";
import type { Logger } from "../../log";
import { isUnavailable } from "../../services/core/outages";
import { english, type Say } from "../../wording/say";
import type { ApiDocument } from "../contract/document";
import type { Reply } from "../handler";
import { sayFor } from "../request/locale";
import { makeProblem, problemReply, refusalReply } from "./problems";
import { send } from "./send";
import { aboutUnknownPath } from "./wrong-paths";

export function unknownPath(document: ApiDocument): RequestHandler {
  return (request, response) =>
    send(request, response, refuse("not-found", aboutUnknownPath(document, request.path)));
}

function replyTo(error: unknown, say: Say): Reply {
  if (isUnavailable(error)) {
    return refusalReply(refuse("unavailable", message("http.database-down")), say);
  }
  // Express marks what it blames on the request, such as a path that can't be decoded.
  if (error instanceof Object && "status" in error && Number(error.status) < 500) {
    return refusalReply(refuse("invalid-request", message("http.malformed")), say);
  }
  return problemReply(makeProblem(500, "internal-error", say("http.failed")));
}

export function failure(log: Logger): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: unknown, request, response, _next) => {
    const reply = replyTo(error, sayFor(response));
    if (reply.status >= 500)
      log.error({ requestId: response.getHeader("X-Request-Id"), err: error }, "failed");
    if (response.headersSent) response.destroy();
    else send(request, response, reply);
  };
}

/** In English, since no header has been read that could ask for another language. */
function unparsedProblem(code: string | undefined) {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") {
    return makeProblem(408, "invalid-request", english("http.too-slow"));
  }
  if (code === "HPE_HEADER_OVERFLOW") {
    return makeProblem(431, "too-large", english("http.headers-too-large"));
  }
  return makeProblem(400, "invalid-request", english("http.not-http"));
}

/** Answers what never became a request: malformed, oversized or too slow. */
export function refuseUnparsed(error: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  const problem = unparsedProblem(error.code);
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    "Connection: close",
    "Content-Type: application/problem+json",
    "Content-Language: en",
    `Content-Length: ${Buffer.byteLength(body)}`,
    "Access-Control-Allow-Origin: *",
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}
