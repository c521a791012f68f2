import { once } from "node:events";
import express from "express";
import { CONNECTION_LIMITS, createHttpServer, drain, listen } from "../../../src/http/connections";
import { checkValue } from "../../support/contract";
import { atTheEnd } from "../../support/database";
import { until } from "../../support/waiting";
import { dial } from "../../support/wire";

const GET = "GET / HTTP/1.1\r\nHost: parlor\r\n";
const POST = "POST / HTTP/1.1\r\nHost: parlor\r\n";

/** Only the limit under test is shortened, so that no other can be what closed the connection. */
async function serve(shortened = {}) {
  const app = express();
  app.get("/", (request, response) => response.json({ ip: request.ip }));
  app.post("/", (request, response) => request.resume().on("end", () => response.end("read")));
  app.get("/flood", (_, response) => response.end(Buffer.alloc(64 * 1024 * 1024)));
  const limits = { ...CONNECTION_LIMITS, connectionsCheckingInterval: 20, ...shortened };
  const server = createHttpServer(app, limits);
  atTheEnd(() => server.close().closeAllConnections());
  return { app, server, url: await listen(server, "127.0.0.1", 0) };
}

function expectProblem(received, status) {
  const [head, body] = received.split("\r\n\r\n");
  expect(head).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
  expect(head).toContain("Access-Control-Allow-Origin: *");
  checkValue({ $ref: "#/components/schemas/Problem" }, JSON.parse(body));
}

test("the limits in force are the documented ones", () => {
  expect(createHttpServer(express())).toMatchObject({
    headersTimeout: 10_000,
    requestTimeout: 60_000,
    keepAliveTimeout: 65_000,
    timeout: 75_000,
    maxConnections: 20_000,
  });
});

test("a connection that sends nothing gets 408", async () => {
  const { closed } = await dial((await serve({ headersTimeout: 100 })).url);
  expectProblem(await closed, 408);
});

test.each([
  ["headers", `${GET}X-Slow: `, { headersTimeout: 100 }],
  ["a body", `${POST}Content-Length: 9999\r\n\r\n`, { headersTimeout: 200, requestTimeout: 200 }],
])("dripping %s gets 408", async (_, start, shortened) => {
  const { socket, closed } = await dial((await serve(shortened)).url);
  socket.write(start);
  const drip = setInterval(() => socket.write("x"), 30);
  expectProblem(await closed.finally(() => clearInterval(drip)), 408);
});

test("an idle connection is closed after its reply", async () => {
  const { socket, closed } = await dial((await serve({ keepAliveTimeout: 50 })).url);
  socket.write(`${GET}\r\n`);
  expect(await closed).toMatch(/^HTTP\/1.1 200 .*\}$/s);
});

test("a client that stops reading is dropped", async () => {
  const { server, url } = await serve({ silenceTimeout: 300 });
  const accepted = once(server, "connection");
  const { socket, closed } = await dial(url);
  socket.pause().write("GET /flood HTTP/1.1\r\nHost: parlor\r\n\r\n");
  const [peer] = await accepted;
  await until(() => peer.destroyed);
  socket.resume();
  expect((await closed).length).toBeLessThan(64 * 1024 * 1024);
});

test("a connection over the limit is closed at once", async () => {
  const { url } = await serve({ maxConnections: 1 });
  await dial(url);
  expect(await (await dial(url)).closed).toBe("");
});

test.each([
  [400, "not HTTP\r\n\r\n"],
  [400, `${POST}Content-Length: many\r\n\r\n`],
  [431, `${GET}Cookie: ${"x".repeat(17_000)}\r\n\r\n`],
])("what can't be parsed gets a %i problem", async (status, sent) => {
  const { socket, closed } = await dial((await serve()).url);
  socket.write(sent);
  expectProblem(await closed, status);
});

test("an unknown Expect is ignored", async () => {
  const { socket, closed } = await dial((await serve()).url);
  socket.write(`${GET}Expect: miracles\r\nConnection: close\r\n\r\n`);
  expect(await closed).toMatch(/^HTTP\/1.1 200 /);
});

test("requests and responses are born with the prototypes that Express gives them", async () => {
  const { app, server, url } = await serve();
  const seen = [];
  const look = (...pair) => seen.push(pair.map(Object.getPrototypeOf));
  server.prependListener("request", look).on("request", look);
  expect(await (await fetch(url)).json()).toEqual({ ip: "127.0.0.1" });
  const isUnchanged = ([request, response]) => request === app.request && response === app.response;
  expect(seen.map(isUnchanged)).toEqual([true, true]);
});

test("draining finishes the request in flight", async () => {
  const { server, url } = await serve();
  const { socket, closed } = await dial(url);
  socket.write(`${POST}Content-Length: 2\r\n\r\nx`);
  await once(server, "request");
  const drained = drain(server);
  socket.write("x");
  expect(await closed).toMatch(/^HTTP\/1.1 200 .*read$/s);
  await drained;
});
