import { once } from "node:events";
import { createServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Express } from "express";
import { refuseUnparsed } from "./failures";

const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  // Above the 60 s for which proxies usually keep a connection, so that they close it first.
  keepAliveTimeout: 65_000,
  connectionsCheckingInterval: 1000,
};
// Above the longest long poll.
const SILENCE_MS = 75_000;
const MAX_CONNECTIONS = 20_000;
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

export function createHttpServer(app: Express): Server {
  const server = createServer({ ...TIMEOUTS, ...classesFor(app) }, app);
  server.maxConnections = MAX_CONNECTIONS;
  return server.setTimeout(SILENCE_MS).on("clientError", refuseUnparsed);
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
