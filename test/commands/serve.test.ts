import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../scripts/lib/cleanup";
import { checkVolume } from "../../src/commands/volume";
import { readConfig } from "../../src/config";
import { packageFile } from "../../src/package-files";
import { PARLOR, runParlor, spawnServer } from "../support/command-line";
import { clientOf, startParlor } from "../support/parlor";
import { until } from "../support/waiting";

const SERVE = [...PARLOR, "serve"];

test("each start gives the database's full path, and says when it is new", async () => {
  const first = await spawnServer();
  const path = join(realpathSync(first.cwd), "parlor.db");
  await clientOf(first.url).newPlayer();
  await first.stop();
  expect((await first.ended).stdout).toContain(`The database is new and empty: ${path}`);

  const second = await spawnServer({}, SERVE, { cwd: first.cwd });
  await second.stop();
  expect((await second.ended).stdout).toContain(`The database is ${path}`);
});

async function expectAllInOneFile(folder, { token, name }) {
  await until(() => readdirSync(folder).join() === "parlor.db");
  const api = await startParlor({ database: join(folder, "parlor.db") });
  expect((await clientOf(api.url, token).get("/me")).body.name).toBe(name);
}

test("SIGHUP stops the server cleanly", async () => {
  const server = await spawnServer();
  const player = await clientOf(server.url).newPlayer();
  expect(await server.stop("SIGHUP")).toBe(0);
  await expectAllInOneFile(server.cwd, player);
});

const hasScript = spawnSync("script", ["--version"]).stdout?.includes("util-linux");

(hasScript ? test : test.skip)("closing its terminal stops the server cleanly", async () => {
  const command = `exec ${SERVE.map((word) => `'${word}'`).join(" ")}`;
  const terminal = await spawnServer({}, ["script", "-qefc", command, "/dev/null"]);
  const player = await clientOf(terminal.url).newPlayer();
  await terminal.stop("SIGKILL");
  await expectAllInOneFile(terminal.cwd, player);
});

(process.platform === "linux" ? describe : describe.skip)("the volume of a container", () => {
  const check = (env) => checkVolume(readConfig(env));

  test("is /data in the Docker image", () => {
    expect(readFileSync(packageFile("Dockerfile"), "utf8")).toMatch(
      /^ENV .*PARLOR_VOLUME=\/data\b/m,
    );
  });

  test("must be a mount, or no SQLite file is made", async () => {
    const folder = scratchFolder();
    const DATABASE_URL = join(folder, "parlor.db");
    const { code, stderr } = await runParlor(["serve"], { PARLOR_VOLUME: folder, DATABASE_URL });
    expect([code, existsSync(DATABASE_URL)]).toEqual([1, false]);
    expect(stderr).toMatch(/nothing is mounted there.*docker run -v/);
  });

  test("is accepted if it is a mount, but not if it only lies on one", async () => {
    await expect(check({ PARLOR_VOLUME: "/proc/" })).resolves.toBeUndefined();
    await expect(check({ PARLOR_VOLUME: "/proc/self" })).rejects.toThrow("nothing is mounted");
  });

  test("is not needed on PostgreSQL", async () => {
    const env = { PARLOR_VOLUME: scratchFolder(), DATABASE_URL: "postgres://127.0.0.1/parlor" };
    await expect(check(env)).resolves.toBeUndefined();
  });
});
