import { once } from "node:events";
import { createOpenStreams } from "../../../src/http/limits/open-streams";
import { refusalReply } from "../../../src/http/response/problems";
import { english } from "../../../src/wording/say";
import { startParlor } from "../../support/parlor";
import { until } from "../../support/waiting";
import { dial, exchange, expectRefusal } from "../../support/wire";

const MB = 1024 * 1024;

let api, owner;
beforeAll(async () => {
  api = await startParlor();
  owner = await api.newPlayer();
});

const head = (path, ...headers) =>
  [
    `POST ${path} HTTP/1.1`,
    "Host: parlor",
    `Authorization: Bearer ${owner.token}`,
    ...headers,
    "\r\n",
  ].join("\r\n");

test("a body may be 16 kB, and not a byte more", async () => {
  expect((await api.post("/games/hangman", "{}".padEnd(16_384))).status).toBe(201);
  expectRefusal(await api.post("/games/hangman", "{}".padEnd(16_385)), 413, "too-large", "16 kB");
});

test.each([
  ["/games/hangman", "Content-Length: 16385", ""],
  ["/games/hangman", "Transfer-Encoding: chunked", `4001\r\n${" ".repeat(0x4001)}\r\n`],
  ["/word-lists", `Content-Length: ${5 * MB + 1}`, ""],
])("%s with %s is refused before the body has ended", async (path, header, start) => {
  const { socket, received } = await dial(api.url);
  socket.write(head(path, header) + start);
  await until(received);
  expect(received()).toMatch(/^HTTP\/1.1 413 /);
  socket.destroy();
});

test("a client that sends all of a large body before it reads still gets the refusal", async () => {
  const { socket, closed } = await dial(api.url);
  socket.pause().write(head("/word-lists", "Connection: close", `Content-Length: ${20 * MB}`));
  const error = await new Promise((resolve) => socket.write(Buffer.alloc(20 * MB), resolve));
  expect(error).toBeFalsy();
  socket.resume();
  expect(await closed).toContain("5 MB at most");
});

test("the uploads in progress may hold only so much", async () => {
  const uploads = [];
  for (let count = 0; count < 50; count++) {
    const { socket } = await dial(api.url);
    socket.write(head("/word-lists", `Content-Length: ${5 * MB}`, "Expect: 100-continue"));
    await once(socket, "data");
    uploads.push(socket);
  }
  expectRefusal(await owner.post("/word-lists", "cat\ndog"), 503, "unavailable", "other uploads");
  for (const socket of uploads) socket.destroy();
  await until(async () => (await owner.post("/word-lists", "cat\ndog")).status === 201);
});

test("a game stops at version 2,000, and can still be quit and played again", async () => {
  const { path } = await api.start("tic-tac-toe");
  // A hint is a step that brings the end no nearer.
  for (let version = 1; version < 2000; version++) await exchange(api.url, "POST", `${path}/hint`);
  for (const [action, body] of [["move", { row: 1, column: 1 }], ["hint"]]) {
    expectRefusal(await api.post(`${path}/${action}`, body), 422, "limit-reached", "2000 moves");
  }
  const { body } = await api.get(path);
  expect(body).toMatchObject({ version: 2000, actions: ["quit"] });
  expect((await api.post(`${path}/quit`)).body.status).toBe("finished");
  expect((await api.post(`${path}/rematch`)).status).toBe(201);
});

test.each([true, false])(
  "a process holds 10,000 streams in all (limits by address: %s)",
  (isLimited) => {
    const streams = createOpenStreams(isLimited);
    const leaves = Array.from({ length: 10_000 }, (_, index) => streams.admit(`address ${index}`));
    expect(refusalReply(streams.admit("one more"), english)).toMatchObject({
      status: 503,
      headers: { "Retry-After": "1" },
    });
    for (const leave of leaves) leave();
    expect(streams.count()).toBe(0);
    expect(streams.admit("one more")).toEqual(expect.any(Function));
  },
);
