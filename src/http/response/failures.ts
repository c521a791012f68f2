import type { Duplex } from "node:stream";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { refuse } from "../../domain/refusal";
import type { Logger } from "../../log";
import { isUnavailable } from "../../services/support/health";
import type { Reply } from "../handler";
import { makeProblem, problemReply, refusalReply } from "./problems";
import { send } from "./send";

export const unknownPath: RequestHandler = (request, response) => {
  const detail = "Nothing is at this path. GET /games lists the games, and /docs every call.";
  send(request, response, refusalReply(refuse("not-found", detail)));
};

function replyTo(error: unknown): Reply {
  if (isUnavailable(error)) {
    return refusalReply(refuse("unavailable", "The database is not answering. Try again shortly."));
  }
  // Express marks what it blames on the request, such as a path that can't be decoded.
  if (error instanceof Object && "status" in error && Number(error.status) < 500) {
    return refusalReply(
      refuse("invalid-request", "The path or a header of this request is malformed."),
    );
  }
  const detail = "Parlor failed. Its log has the cause, under this reply's X-Request-Id.";
  return problemReply(makeProblem(500, "internal-error", detail));
}

export function failure(log: Logger): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: unknown, request, response, _next) => {
    const reply = replyTo(error);
    if (reply.status >= 500)
      log.error({ requestId: response.getHeader("X-Request-Id"), err: error }, "failed");
    if (response.headersSent) response.destroy();
    else send(request, response, reply);
  };
}

const UNPARSED: Readonly<Record<string, ReturnType<typeof makeProblem>>> = {
  ERR_HTTP_REQUEST_TIMEOUT: makeProblem(
    408,
    "invalid-request",
    "The request took too long to arrive.",
  ),
  HPE_HEADER_OVERFLOW: makeProblem(431, "too-large", "The path and headers may be 16 kB at most."),
};

/** Answers what never became a request: malformed, oversized or too slow. */
export function refuseUnparsed(error: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  const problem =
    UNPARSED[error.code ?? ""] ??
    makeProblem(
      400,
      "invalid-request",
      "This is not valid HTTP. Percent-encode spaces and accents in the URL.",
    );
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    "Connection: close",
    "Content-Type: application/problem+json",
    `Content-Length: ${Buffer.byteLength(body)}`,
    "Access-Control-Allow-Origin: *",
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}
