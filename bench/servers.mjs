import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const SERVER_CORE = "0";
export const LOAD_CORE = "1";
const CLOCK_TICKS_A_SECOND = 100;
const START_WITHIN_MS = 300_000;

const fileAt = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Keeps this process, and those that it starts from now on, to these cores. */
export function pinTo(cores) {
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", cores, String(process.pid)]);
}

/** Lends an empty folder, and removes it afterwards. */
export async function inScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** As shipped: the access log and the rate limiter are on, with a limit that the load can't reach. */
export function parlor({ database, env, cores } = {}) {
  return (folder) => ({
    args: [fileAt("../dist/cli.js"), "serve", "--port", "0"],
    env: {
      DATABASE_URL: database ?? join(folder, "parlor.db"),
      PARLOR_RATE_LIMIT: "1000000000",
      ...env,
    },
    cores,
  });
}

/** `argsIn` gives the peer's arguments, from the folder that it may write to. */
export function peer(name, argsIn = () => []) {
  return (folder) => ({
    args: [fileAt(`peers/${name}.mjs`), ...argsIn(folder)],
    env: { NODE_ENV: "production" },
  });
}

/** Runs a server on its own core, with its output in a file, for as long as `use` takes. */
export function withServer(describe, use) {
  return inScratchFolder(async (folder) => {
    const { args, env, cores = SERVER_CORE } = describe(folder);
    const logFile = join(folder, "output.log");
    const log = openSync(logFile, "w");
    const spawnedAt = performance.now();
    const child = spawn("taskset", ["-c", cores, process.execPath, ...args], {
      env: { ...process.env, ...env },
      stdio: ["ignore", log, "inherit"],
    });
    closeSync(log);
    const exited = once(child, "exit");
    try {
      const url = await urlIn(logFile, child);
      const startMs = performance.now() - spawnedAt;
      const output = () => readFileSync(logFile, "utf8");
      return await use({ url, startMs, output, ...gaugesOf(child.pid) });
    } finally {
      child.kill();
      await exited;
    }
  });
}

export function withServers([first, ...rest], use, started = []) {
  if (!first) return use(started);
  return withServer(first, (server) => withServers(rest, use, [...started, server]));
}

async function urlIn(logFile, child) {
  for (let waited = 0; waited < START_WITHIN_MS && child.exitCode === null; waited += 5) {
    const url = /listening on (http:\/\/[\d.:]+)/.exec(readFileSync(logFile, "utf8"))?.[1];
    if (url) return url;
    await sleep(5);
  }
  throw new Error(`${child.spawnargs.join(" ")} did not start`);
}

function gaugesOf(pid) {
  return {
    cpuSeconds() {
      const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8")
        .split(") ")[1]
        .split(" ")
        .slice(11);
      return (Number(user) + Number(system)) / CLOCK_TICKS_A_SECOND;
    },
    /** The most that has been resident so far. */
    megabytes: () =>
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024,
  };
}
