// Runs the Postman collection and the Python bot against a server of their own.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./children.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const POSTMAN = join(ROOT, "examples/postman");
const NEWMAN = join(POSTMAN, "node_modules/newman");
const TIME_LIMIT_MS = 5 * 60_000;

// The caller's own settings must not reach this server, nor a proxy come between it and its clients.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^PARLOR_|_proxy$/i.test(name)),
);
const options = { cwd: ROOT, env, timeout: TIME_LIMIT_MS };

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

function installNewman() {
  const { version } = readJson(POSTMAN, "package-lock.json").packages["node_modules/newman"];
  if (existsSync(NEWMAN) && readJson(NEWMAN, "package.json").version === version) return;
  execSync("npm ci --include=dev", { cwd: POSTMAN, stdio: "inherit" });
}

function startServer(database) {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--database", database];
  return spawn(process.execPath, ["--import", "tsx", "src/cli.ts", "serve", ...flags], {
    ...options,
    env: { ...env, LOG_LEVEL: "error" },
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** Passes on what the server prints, and resolves with the URL in its greeting. */
function urlOf(server) {
  return new Promise((resolve, reject) => {
    createInterface(server.stdout)
      .on("line", (line) => {
        console.log(line);
        const url = /listening on (\S+)/.exec(line)?.[1];
        if (url) resolve(url);
      })
      .on("close", () => reject(new Error("The server ended before it was listening.")));
  });
}

async function check(name, command, args) {
  const client = spawn(command, args, { ...options, stdio: "inherit" });
  const [outcome] = await once(client, "exit").catch((error) => [error.message]);
  console.log(outcome === 0 ? `${name} passed.` : `${name} failed: ${outcome ?? "it was stopped"}`);
  if (outcome !== 0) process.exitCode = 1;
}

installNewman();
const server = startServer(join(scratchFolder(), "parlor.db"));
const stopped = once(server, "exit");
try {
  const url = await urlOf(server);
  const collection = join(POSTMAN, "parlor.postman_collection.json");
  const run = [join(NEWMAN, "bin/newman.js"), "run", collection, "--env-var", `baseUrl=${url}`];
  await check("The Postman collection", process.execPath, run);
  await check("The Hangman bot", "python3", ["examples/hangman_bot.py", url]);
} finally {
  server.kill();
  await stopped;
}
