import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { packageFile } from "../../src/package-files";

export interface ServerProcess {
  readonly url: string;
  /** Resolves with the exit code, which is null if the signal ended the process. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

/** Runs `parlor serve` from source, on a free loopback port. */
export async function spawnServer(database: string): Promise<ServerProcess> {
  const child = spawn(process.execPath, ["--import", "tsx", "src/cli.ts", "serve"], {
    cwd: packageFile("."),
    stdio: ["ignore", "pipe", "inherit"],
    env: {
      PATH: process.env.PATH,
      PORT: "0",
      DATABASE_URL: database,
      LOG_LEVEL: "silent",
      PARLOR_RATE_LIMIT: "0",
    },
  });
  const exited = once(child, "exit").then(([code]) => code as number | null);
  function stop(how: NodeJS.Signals): Promise<number | null> {
    child.kill(how);
    return exited;
  }

  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error(`The server exited with code ${await exited} before it listened`);
}
