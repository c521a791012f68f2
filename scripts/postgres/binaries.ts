import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_ROOT = "/usr/lib/postgresql";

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
