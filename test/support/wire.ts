import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { atTheEnd } from "./database";

const agent = new Agent({ keepAlive: true });
atTheEnd(() => agent.destroy());

/** Sends the path and the headers as they are. Resolves with the response once it has begun. */
export function begin(url, method, path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const length = body === undefined ? {} : { "Content-Length": Buffer.byteLength(body) };
    request(url, { method, path, headers: { ...length, ...headers }, agent }, resolve)
      .on("error", reject)
      .end(body);
  });
}

/** The whole reply, or of an event stream the first message. */
export async function exchange(...args) {
  const response = await begin(...args);
  const { statusCode: status, headers } = response;
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) {
    text += chunk;
    if (headers["content-type"]?.startsWith("text/event-stream") && text.includes("\n\n")) break;
  }
  return { status, headers, text };
}

/** A bare connection. `closed` resolves with all that the server sent. */
export async function dial(url) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  atTheEnd(() => socket.destroy());
  await once(socket, "connect");
  let received = "";
  socket.on("data", (chunk) => (received += chunk)).on("error", () => undefined);
  const closed = new Promise((resolve) => socket.on("close", () => resolve(received)));
  return { socket, closed, received: () => received };
}

/** A refusal names its cause, and a page on another origin can read it. */
export function expectRefusal({ status, headers, text }, expectedStatus, code, detail) {
  expect({ status, ...JSON.parse(text) }).toMatchObject({
    status: expectedStatus,
    code,
    detail: expect.stringContaining(detail),
  });
  expect(headers["access-control-allow-origin"]).toBe("*");
  expect(headers["access-control-expose-headers"]).toContain("Retry-After");
}
