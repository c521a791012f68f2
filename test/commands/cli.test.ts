import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { version } from "../../package.json";
import { freePort, launch, PARLOR, runParlor, spawnServer } from "../support/command-line";
import { until } from "../support/waiting";

const SERVE = [...PARLOR, "serve"];

/** Makes more log than a pipe or a terminal holds. */
async function fillLog(url, count = 1000) {
  for (let made = 0; made < count; made += 20) {
    const batch = Array.from({ length: 20 }, async () =>
      (await fetch(`${url}/${"x".repeat(200)}`)).text(),
    );
    await Promise.all(batch);
  }
}

async function expectToServeAndStop({ child }, url) {
  expect((await fetch(`${url}/health`)).status).toBe(200);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
}

test.each([
  [["--version"], 0, "stdout", version],
  [["--help"], 0, "stdout", "Usage: parlor"],
  [[], 0, "stdout", "Usage: parlor"],
  [["players", "erase", "--help"], 0, "stdout", "--yes"],
  [["--port", "x", "serve"], 1, "stderr", "--port (PORT) must be"],
  [["sevre"], 1, "stderr", "parlor: unknown command 'sevre'"],
  [["serve", "--prot", "1"], 1, "stderr", "--prot"],
  [["serve", "--port", "x"], 1, "stderr", "parlor: --port (PORT) must be"],
])("parlor %j", async (args, code, stream, text) => {
  const ended = await runParlor(args);
  expect(ended).toMatchObject({ code, [stream]: expect.stringContaining(text) });
  expect(ended.stderr).not.toMatch(/^\s+at /m);
});

test("a port in use ends the process with one line", async () => {
  const holder = createServer().listen(0, "127.0.0.1").unref();
  await once(holder, "listening");
  const { code, stderr } = await runParlor(["serve"], { PORT: holder.address().port });
  holder.close();
  expect(code).toBe(1);
  expect(stderr).toMatch(/^parlor: .*PORT.*already in use.*\n$/);
});

test("the log is JSON, and a reader that lags at the exit still gets every line", async () => {
  const parlor = await spawnServer({ HOST: "not this", PORT: "nor this" }, [
    ...SERVE,
    "--port",
    "0",
    "--host",
    "127.0.0.1",
    "--database",
    "mine.db",
  ]);
  const { url } = parlor;
  parlor.child.stdout.pause();
  await fillLog(url);
  parlor.child.kill("SIGINT");
  await until(() =>
    fetch(url, { method: "HEAD" }).then(
      () => false,
      () => true,
    ),
  );
  parlor.child.stdout.resume();

  const { code, stdout, stderr } = await parlor.ended;
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(lines[0].msg).toContain(`${url}/docs`);
  expect(lines.filter(({ status }) => status === 404)).toHaveLength(1000);
  expect(lines).toContainEqual(expect.objectContaining({ msg: "stopping", signal: "SIGINT" }));
  expect(existsSync(join(parlor.cwd, "mine.db"))).toBe(true);
});

test("LOG_LEVEL=silent prints the URLs and nothing else", async () => {
  const parlor = await spawnServer({
    LOG_LEVEL: "silent",
    PARLOR_PUBLIC_URL: "https://example.com/p",
  });
  const { url } = parlor;
  await expectToServeAndStop(parlor, url);
  expect((await parlor.ended).stdout).toBe(
    `Parlor is listening on ${url} - open https://example.com/p/docs to try it\n`,
  );
  expect(existsSync(join(parlor.cwd, "parlor.db"))).toBe(true);
});

test.each([
  ["closed", "destroy"],
  ["never read", "pause"],
])("with its output %s, it serves on and can be stopped", async (_, method) => {
  const parlor = await spawnServer();
  const { url } = parlor;
  parlor.child.stdout[method]();
  await fillLog(url);
  await expectToServeAndStop(parlor, url);
});

(existsSync("/dev/full") ? test : test.skip)(
  "with its log on a full disk, it serves on",
  async () => {
    const port = await freePort();
    const parlor = launch(
      SERVE,
      { PORT: port },
      { stdio: ["ignore", openSync("/dev/full", "w"), "pipe"] },
    );
    const url = `http://127.0.0.1:${port}`;
    await until(() => fetch(url).catch(() => null));
    await fillLog(url, 100);
    await expectToServeAndStop(parlor, url);
  },
);

const hasScript = spawnSync("script", ["--version"]).stdout?.includes("util-linux");

(hasScript ? test : test.skip)(
  "a terminal gets readable lines, and pausing it pauses no game",
  async () => {
    const command = `exec ${SERVE.map((word) => `'${word}'`).join(" ")}`;
    const { child, output, ended, url } = await spawnServer({}, [
      "script",
      "-qefc",
      command,
      "/dev/null",
    ]);
    await fetch(`${url}/health`, { headers: { "X-Request-Id": "abc" } });
    await until(() => output.stdout.includes("abc"));
    expect(output.stdout).toMatch(
      /^\d\d:\d\d:\d\d INFO GET \/health 200 [\d.]+ ms requestId="abc"\r$/m,
    );

    const [pause, resume, interrupt] = ["\x13", "\x11", "\x03"];
    child.stdin.write(pause);
    await fillLog(url, 200);
    child.stdin.write(resume);
    await until(() => output.stdout.split(" 404 ").length === 201);
    child.stdin.write(interrupt);
    expect(await ended).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("INFO stopping"),
    });
  },
);
