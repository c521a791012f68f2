import { once } from "node:events";
import { get } from "node:http";
import { checkReply, checkValue, operationAt } from "./contract";
import { pathOf } from "./playing";
import { until } from "./waiting";

export const WITH_METRICS = { PARLOR_METRICS_PORT: "0" };

export async function untilOpenStreams({ metricsUrl }, count) {
  const gauge = new RegExp(`^parlor_open_streams ${count}$`, "m");
  await until(async () => gauge.test(await (await fetch(`${metricsUrl}/metrics`)).text()));
}

/** Opens an event stream. Every message that is taken from it is checked against openapi.yaml. */
export async function listen({ url, token }, game, { query = "", headers = {} } = {}) {
  const path = `${pathOf(game)}/events${query}`;
  const authorization = token ? { Authorization: `Bearer ${token}` } : {};
  const request = get(url + path, { agent: false, headers: { ...authorization, ...headers } });
  const [response] = await once(request, "response");
  expect(response.statusCode).toBe(200);
  checkReply("GET", path, { status: 200, headers: response.headers, text: "" });
  const { schema } = operationAt("GET", path).responses[200].content["text/event-stream"];

  let text = "";
  let taken = 0;
  response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
  const ending = new Promise((resolve) => {
    response.on("end", () => resolve("closed")).on("error", () => resolve("cut off"));
  });
  const frames = () => text.split("\n\n").slice(0, -1);
  const messages = () => frames().filter((frame) => !frame.startsWith(":"));

  async function next() {
    const message = await until(() => messages()[taken]);
    taken++;
    expect(message).toMatch(/^id: \d+\ndata: .+$/);
    const [id, data] = message.split("\n").map((line) => line.replace(/^\w+: /, ""));
    const shown = JSON.parse(data);
    checkValue(schema["x-message"], shown, `Message ${id}`);
    expect(shown.version).toBe(Number(id));
    return shown;
  }

  return {
    headers: response.headers,
    ending,
    next,
    /** The messages not yet taken, up to the one that reaches `version`. */
    async through(version) {
      const games = [await next()];
      while (games.at(-1).version < version) games.push(await next());
      return games;
    },
    comments: () => frames().filter((frame) => frame.startsWith(":")),
    text: () => text,
    close: () => request.destroy(),
  };
}

export const eventsIn = (games) => games.flatMap(({ events }) => events);
