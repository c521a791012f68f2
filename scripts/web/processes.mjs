// What `npm run web` and `npm run test:browser` share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = join(ROOT, "examples", "web");
export const VITE = join(WEB, "node_modules", "vite", "bin", "vite.js");

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill()));
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));

/** Starts a process that ends when this one does. */
function start(command, args, { env, ...options }) {
  const child = spawn(command, args, {
    stdio: "inherit",
    ...options,
    env: { ...process.env, ...env },
  });
  running.add(child);
  child.on("exit", () => running.delete(child));
  return child;
}

/** A step that fails has said why, so this process just ends with it. */
async function finish(child) {
  const [code] = await once(child, "exit");
  if (code !== 0) process.exit(code ?? 1);
}

export const runNode = (args, cwd, env) => finish(start(process.execPath, args, { cwd, env }));
export const runWebScript = (name) =>
  finish(start(`npm run --silent ${name}`, [], { cwd: WEB, shell: true }));
export const install = (cwd) => runNode([join(ROOT, "scripts", "ensure-installed.mjs")], cwd);

/** Starts a server, and resolves with the first address that it prints. */
export function startServer(args, cwd, env) {
  const child = start(process.execPath, args, {
    cwd,
    env: { ...env, NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  async function stop() {
    if (child.kill()) await once(child, "exit");
  }
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const url = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
      if (url) resolve({ url, stop });
    });
    child.on("exit", () => reject(new Error(`node ${args.join(" ")} ended before it listened.`)));
  });
}

export const startParlor = (flags, env) =>
  startServer(
    ["--import", "tsx", "src/cli.ts", "serve", "--host", "127.0.0.1", ...flags],
    ROOT,
    env,
  );
