import { startParlor } from "../../support/parlor";
import { until } from "../../support/waiting";
import { begin, dial, exchange } from "../../support/wire";

const linesOf = (api, requestId) =>
  api.logLines.map((line) => JSON.parse(line)).filter((line) => line.requestId === requestId);
const accessLine = (api, id) => until(() => linesOf(api, id).find(({ msg }) => msg === "request"));

describe("the access log", () => {
  let api;
  beforeAll(async () => (api = await startParlor()));

  test("has one line for a request, under the id in its reply", async () => {
    const requestId = (await api.get("/health?format=json")).headers["x-request-id"];
    await accessLine(api, requestId);
    const [time, ms] = [expect.any(Number), expect.any(Number)];
    expect(linesOf(api, requestId)).toEqual([
      {
        level: "info",
        time,
        requestId,
        method: "GET",
        path: "/health",
        status: 200,
        ms,
        msg: "request",
      },
    ]);
  });

  test("keeps a caller's id only if it is plain", async () => {
    const idFor = async (id) =>
      (await api.get("/health", { "X-Request-Id": id })).headers["x-request-id"];
    expect(await idFor("edge-7.a")).toBe("edge-7.a");
    for (const id of ['a"b', "x".repeat(65), "parlor_abc"])
      expect(await idFor(id)).toMatch(/^[\da-f-]{36}$/);
  });

  test("holds no token and no answer, even misplaced", async () => {
    const player = await api.newPlayer();
    const { path } = await player.start("hangman", { answer: "mellow" });
    await player.get(`/players/${player.token}?token=${player.token}`);
    await player.post(`${path}/solve?answer=mellow`);
    const last = await player.post(`${path}/solve`, { answer: "mellow" });
    await accessLine(api, last.headers["x-request-id"]);
    expect(api.logLines.join("")).not.toMatch(new RegExp(`mellow|${player.token}`, "i"));
  });

  test("says 499 when the client left first", async () => {
    const { path } = await api.start("hangman");
    const { socket } = await dial(api.url);
    socket.end(`GET ${path}?after=1 HTTP/1.1\r\nHost: parlor\r\nX-Request-Id: gone\r\n\r\n`);
    expect((await accessLine(api, "gone")).status).toBe(499);
  });

  test("has the cause of a 500, which the reply keeps to itself", async () => {
    const read = jest.spyOn(api.parlor.db, "read").mockRejectedValue(new Error("a bug"));
    const { status, headers, text } = await exchange(api.url, "GET", "/health");
    read.mockRestore();
    expect([status, JSON.parse(text).code]).toEqual([500, "internal-error"]);
    expect(text).not.toContain("a bug");
    expect(linesOf(api, headers["x-request-id"])[0]).toMatchObject({
      level: "error",
      err: { message: "a bug" },
    });
  });
});

describe("the metrics", () => {
  let api;
  beforeAll(async () => (api = await startParlor({ env: { PARLOR_METRICS_PORT: "0" } })));
  const scrape = async () => (await fetch(`${api.metricsUrl}/metrics`)).text();

  test("have labels that no client can choose", async () => {
    for (const [method, path] of [
      ["GET", "/games/hangman/one"],
      ["GET", "/GAMES/hangman/two"],
      ["GET", "/three"],
      ["GET", "/docs/swagger-ui-four.js"],
      ["GET", "/docs"],
      ["GET", "/DOCS/swagger-ui.css"],
      ["PURGE", "/health"],
      ["REPORT", "/health"],
    ]) {
      await accessLine(api, (await exchange(api.url, method, path)).headers["x-request-id"]);
    }
    expect((await scrape()).match(/(?<=^parlor_http_request_duration_seconds_count).*/gm)).toEqual([
      '{method="GET",route="/games/hangman/:id",status="404"} 2',
      '{method="GET",route="other",status="404"} 2',
      '{method="GET",route="/docs",status="200"} 2',
      '{method="other",route="/health",status="405"} 2',
    ]);
  });

  test("count the open streams", async () => {
    const stream = await begin(api.url, "GET", `${(await api.start("lingo")).path}/events`);
    expect(await scrape()).toContain("parlor_open_streams 1\n");
    stream.destroy();
    await until(async () => (await scrape()).includes("parlor_open_streams 0\n"));
  });

  test("are off by default, and never share a port with the API", async () => {
    expect((await api.get("/metrics")).status).toBe(404);
    expect((await fetch(`${api.metricsUrl}/health`)).status).toBe(404);
    expect((await startParlor()).metricsUrl).toBeNull();
  });
});
