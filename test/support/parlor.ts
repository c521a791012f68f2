import supertest from "supertest";
import { readConfig } from "../../src/config";
import { createLogger } from "../../src/log";
import { startServer } from "../../src/server";
import { checkReply } from "./contract";
import { atTheEnd, newDatabase } from "./database";

function readText(response, done) {
  const chunks = [];
  response.on("data", (chunk) => chunks.push(chunk));
  response.on("end", () => done(null, Buffer.concat(chunks).toString()));
}

/**
 * A client whose every reply is checked against openapi.yaml. A string or a Buffer is sent as it
 * is, and any other body as JSON. Replies are `{status, headers, body, text}`.
 */
export function clientOf(url, token?, usualHeaders = {}) {
  async function send(method, path, body?, headers = {}) {
    const request = supertest(url)[method.toLowerCase()](path).buffer(true).parse(readText);
    if (token) request.set("Authorization", `Bearer ${token}`);
    request.set({ ...usualHeaders, ...headers });
    if (typeof body === "string" || Buffer.isBuffer(body)) request.serialize((raw) => raw);
    const response = await request.send(body);

    const text = typeof response.body === "string" ? response.body : "";
    const isJson = text !== "" && /json/.test(response.headers["content-type"]);
    const { status } = response;
    const reply = {
      status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
    checkReply(method, path, reply);
    return reply;
  }

  const post = (path, body?, headers?) => send("POST", path, body, headers);

  async function created(path, body?) {
    const reply = await post(path, body);
    if (reply.status !== 201) throw new Error(`POST ${path} gave ${reply.status}: ${reply.text}`);
    return reply.body;
  }

  return {
    url,
    token,
    send,
    post,
    get: (path, headers?) => send("GET", path, undefined, headers),
    created,
    patch: (path, body) => send("PATCH", path, body),
    put: (path, body) => send("PUT", path, body),
    /** The same token, acting for a managed member. */
    actingFor: (id) => ({ ...clientOf(url, token, { "Parlor-Player": id }), id }),
    /** The same caller, at another process. */
    at: (server) => clientOf(server.url, token, usualHeaders),
    delete: (path) => send("DELETE", path),
    /** The new game, with its `path`. */
    async start(game, options?) {
      const started = await created(`/games/${game}`, options);
      return { ...started, path: `/games/${game}/${started.id}` };
    },
    /** A client with a new player's token, and their `id` and `name`. */
    async newPlayer(name = "Player") {
      const player = await created("/players", { name });
      return { ...clientOf(url, player.token), ...player };
    },
  };
}

/**
 * The real server on a real database, stopped when the test file ends. `env` holds settings;
 * `now` is its clock; `database` reopens one, as a restart or a second process would.
 */
export async function startParlor({ env = {}, now = undefined, database = undefined } = {}) {
  const location = database ?? (await newDatabase());
  const config = readConfig({ PORT: "0", DATABASE_URL: location, PARLOR_RATE_LIMIT: "0", ...env });
  const logLines = [];
  const log = createLogger(config.logLevel, { write: (line) => logLines.push(line) });
  const server = await startServer(config, log, now);

  let stopping;
  const stop = () => (stopping ??= server.stop());
  atTheEnd(stop);
  const { parlor, metricsUrl } = server;
  return { ...clientOf(server.url), database: location, parlor, metricsUrl, logLines, stop };
}
