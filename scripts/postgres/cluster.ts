import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findBinaries } from "./binaries";

const SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=300"];

/** A throwaway PostgreSQL server, in a temporary folder and on a free loopback port. */
export interface Cluster {
  readonly url: string;
  /** Stops as a crash would: without a checkpoint, and without a goodbye to the clients. */
  crash(): Promise<void>;
  /** Starts again, with the same data and port. */
  start(): Promise<void>;
  /** Stops, and deletes the data. */
  remove(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function untilReady(server: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr?.on("data", (chunk) => {
      log = (log + String(chunk)).slice(-4000);
      if (log.includes("ready to accept connections")) resolve();
    });
    server.on("error", reject).on("close", () => reject(new Error(`PostgreSQL stopped:\n${log}`)));
  });
}

/** Tests kill processes but never the machine, so only a benchmark needs writes to reach the disk. */
export async function startCluster({ isDurable = false } = {}): Promise<Cluster> {
  const binaries = findBinaries();
  if (!binaries) throw new Error("PostgreSQL is not installed. On Debian: apt install postgresql");
  const user = owner();
  const port = await freePort();
  const password = randomUUID();
  const folder = mkdtempSync(join(tmpdir(), "parlor-postgres-"));
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  let server: ChildProcess | undefined;

  const start = () => {
    const settings = [...SETTINGS, `port=${port}`, `fsync=${isDurable ? "on" : "off"}`];
    const flags = settings.flatMap((setting) => ["-c", setting]);
    server = spawn(join(binaries, "postgres"), ["-D", "data", ...flags], options);
    return untilReady(server);
  };
  async function crash(): Promise<void> {
    if (server?.kill("SIGQUIT")) await once(server, "close");
  }
  async function remove(): Promise<void> {
    await crash();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    if (user) chownSync(folder, user.uid, user.gid);
    writeFileSync(join(folder, "password"), password);
    const flags = "-D data -U parlor -E UTF8 -A scram-sha-256 --pwfile=password --no-sync";
    await promisify(execFile)(join(binaries, "initdb"), flags.split(" "), options);
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://parlor:${password}@127.0.0.1:${port}/postgres`, crash, start, remove };
}
