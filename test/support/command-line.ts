import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { atTheEnd, scratchFolder } from "./database";
import { until } from "./waiting";

export const PARLOR = [
  process.execPath,
  "--import",
  pathToFileURL(require.resolve("tsx")).href,
  join(__dirname, "../../src/cli.ts"),
];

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
    url: () => until(() => /listening on (\S+) /.exec(output.stdout)?.[1]),
  };
}
