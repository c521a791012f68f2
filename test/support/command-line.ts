import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { atTheEnd, scratchFolder } from "./database";

export const PARLOR = [
  process.execPath,
  "--import",
  pathToFileURL(require.resolve("tsx")).href,
  join(__dirname, "../../src/cli.ts"),
];

/** Resolves with the first truthy value of `check`. */
export async function eventually(check) {
  const giveUpAt = Date.now() + 50_000;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > giveUpAt) throw new Error(`This never came true: ${check}`);
    await sleep(10);
  }
}

/** Runs a command in a folder of its own, with no settings but those in `env`. */
export function launch([command, ...args], env = {}, stdout = "pipe") {
  const cwd = scratchFolder();
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ["pipe", stdout, "pipe"],
  });
  atTheEnd(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout?.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  return {
    child,
    cwd,
    output,
    ended: once(child, "close").then(([code]) => ({ code, ...output })),
    url: () => eventually(() => /listening on (\S+) /.exec(output.stdout)?.[1]),
  };
}
