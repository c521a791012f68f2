import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

/**
 * One person's browser, with connections of its own. It never retries: any status but the one
 * expected rejects. `timings` gets the milliseconds of each call.
 */
export function openBrowser(url, timings) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6, timeout: 30_000 });
  let token;

  async function begin(method, path, { body, headers, status, asGuest } = {}) {
    const all = {
      ...(token && !asGuest && { Authorization: `Bearer ${token}` }),
      ...(method === "POST" && { "Idempotency-Key": randomUUID() }),
      ...(body && { "Content-Type": "application/json" }),
      ...headers,
    };
    const response = await new Promise((resolve, reject) =>
      request(url + path, { method, headers: all, agent }, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body)),
    );
    const { statusCode } = response;
    if (status ? statusCode === status : statusCode < 300) return response;
    throw new Error(`${method} ${path} gave ${statusCode}: ${await text(response)}`);
  }

  async function call(method, path, options) {
    const sentAt = performance.now();
    const response = await begin(method, path, options);
    const body = await text(response);
    timings.push(performance.now() - sentAt);
    return response.headers["content-type"].includes("json") ? JSON.parse(body) : body;
  }

  /** Opens an event stream, and gives its messages. It must not end before its reader does. */
  async function follow(path) {
    const reader = createInterface({ input: await begin("GET", path) });
    // A break reaches whoever is still reading. Closing the browser afterwards is no fault.
    const lines = reader.on("error", () => undefined)[Symbol.asyncIterator]();
    return (async function* () {
      for await (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
      throw new Error(`${path} ended`);
    })();
  }

  return {
    get: (path, options) => call("GET", path, options),
    post: (path, body, options) => call("POST", path, { body, ...options }),
    follow,
    signInAs: (player) => (token = player.token),
    close: () => agent.destroy(),
  };
}
