import { once } from "node:events";
import { createServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Express } from "express";
import { createCohorts } from "./cohorts";
import { refuseUnparsed } from "./response/failures";

export const CONNECTION_LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  // Above the 60 s for which proxies usually keep a connection, so that they close it first.
  keepAliveTimeout: 65_000,
  // Above the longest long poll.
  silenceTimeout: 75_000,
  connectionsCheckingInterval: 1000,
  maxConnections: 20_000,
};
const GRACE_MS = 3500;

/**
 * Express swaps the prototype of every request and response for its own, which undoes V8's
 * optimizations. These are born with Express's prototypes, so that the swap changes nothing.
 */
function classesFor(app: Express) {
  class Request extends IncomingMessage {}
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  Object.assign(app, {
    request: Object.setPrototypeOf(Request.prototype, app.request) as unknown,
    response: Object.setPrototypeOf(Response.prototype, app.response) as unknown,
  });
  return { IncomingMessage: Request, ServerResponse: Response };
}

/**
 * Closing a connection with a body still on its way resets it, and the client would see a broken
 * pipe in place of the refusal. So the rest is read and dropped first, within the request's time.
 */
function closeAfterBody(request: IncomingMessage): void {
  const { socket } = request;
  const close = socket.destroySoon.bind(socket);
  socket.destroySoon = () => (request.complete ? close() : void request.once("end", close));
}

export function createHttpServer(app: Express, limits = CONNECTION_LIMITS): Server {
  const { silenceTimeout, maxConnections, ...timeouts } = limits;
  const inCohort = createCohorts();
  const server = createServer({ ...timeouts, ...classesFor(app) }, (request, response) => {
    if (!response.shouldKeepAlive) closeAfterBody(request);
    inCohort(() => void app(request, response));
  });
  server.maxConnections = maxConnections;
  // An Expect that Node doesn't know would get its bare 417. HTTP allows ignoring it.
  server.on("checkExpectation", (request, response) => server.emit("request", request, response));
  return server.setTimeout(silenceTimeout).on("clientError", refuseUnparsed);
}

/** Resolves with the URL that the server listens on. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen({ host, port, backlog: 4096 }), "listening");
  const address = server.address();
  const boundPort = typeof address === "object" ? address?.port : port;
  return `http://${host.includes(":") ? `[${host}]` : host}:${boundPort}`;
}

/** Takes no new connections, lets the requests in flight finish, and cuts off what is left. */
export async function drain(server: Server): Promise<void> {
  server.prependListener("request", (_request, response) =>
    response.setHeader("Connection", "close"),
  );
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(cutOff);
}
