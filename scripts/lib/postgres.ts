import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchFolder } from "./cleanup";
import { freePort, launch, type Program } from "./programs";

const DEBIAN_ROOT = "/usr/lib/postgresql";
const SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=300"];

/** A throwaway PostgreSQL server on a free loopback port, which is removed at the end. */
export interface Cluster {
  /** Of its superuser. */
  readonly url: string;
  /** Stops as a crash would: without a checkpoint, and without a goodbye to the clients. */
  crash(): Promise<void>;
  /** Starts again, with the same data and port. */
  start(): Promise<void>;
}

export interface ClusterOptions {
  /** Tests kill processes but never the machine, so only a benchmark needs writes to reach the disk. */
  readonly isDurable?: boolean;
  /** In PEM. With them it also speaks TLS. */
  readonly tls?: { readonly key: string; readonly certificate: string };
}

function debianFolders(): string[] {
  const versions = existsSync(DEBIAN_ROOT) ? readdirSync(DEBIAN_ROOT) : [];
  return versions
    .sort((one, other) => Number(other) - Number(one))
    .map((version) => join(DEBIAN_ROOT, version, "bin"));
}

/** The folder that holds PostgreSQL's server programs, if they are installed. */
export function findBinaries(): string | undefined {
  const configured = spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout ?? "";
  return [configured.trim(), ...(process.env.PATH ?? "").split(delimiter), ...debianFolders()]
    .filter(Boolean)
    .find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}

/**
 * PostgreSQL and PgBouncer refuse to run as root. This gives the options to launch them with: a
 * user who may, and a folder of theirs that holds `files`.
 */
export function unprivilegedFolder(files: Readonly<Record<string, string>>) {
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(cwd, name), text, { mode: 0o600 });
  }
  if (user)
    for (const name of [".", ...Object.keys(files)]) chownSync(join(cwd, name), user.uid, user.gid);
  return { ...user, cwd };
}

export async function startCluster({ isDurable, tls }: ClusterOptions = {}): Promise<Cluster> {
  const binaries = findBinaries();
  if (!binaries) throw new Error("PostgreSQL is not installed. On Debian: apt install postgresql");
  const port = await freePort();
  const password = randomUUID();
  const options = { ...unprivilegedFolder({ password, ...tls }), killSignal: "SIGQUIT" as const };
  const launchTool = (tool: string, flags: string[]) =>
    launch([join(binaries, tool), "-D", "data", ...flags], { LC_ALL: "C" }, options);

  const flags = "-U parlor -E UTF8 -A scram-sha-256 --pwfile=password --no-sync".split(" ");
  const { code, stderr } = await launchTool("initdb", flags).ended;
  if (code !== 0) throw new Error(`initdb failed:\n${stderr}`);

  const settings = [...SETTINGS, `port=${port}`, `fsync=${isDurable ? "on" : "off"}`];
  if (tls) settings.push("ssl=on", "ssl_key_file=../key", "ssl_cert_file=../certificate");
  let server: Program;
  async function start(): Promise<void> {
    server = launchTool(
      "postgres",
      settings.flatMap((setting) => ["-c", setting]),
    );
    await server.until(() => server.output.stderr.includes("ready to accept connections"));
  }
  async function crash(): Promise<void> {
    await server.stop();
    await server.ended;
  }

  await start();
  return { url: `postgres://parlor:${password}@127.0.0.1:${port}/postgres`, crash, start };
}
