// Writes test/fixtures/VERSION.db, a database as this release leaves it, and VERSION.json, what its
// players were told. Run it once for a release: every later one must be able to play these on.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig } from "../src/config";
import { messageOf } from "../src/errors";
import { createLogger } from "../src/log";
import { packageFile } from "../src/package-files";
import { startServer } from "../src/server";
import { backUp } from "../src/storage/sqlite/backup";
import { populate } from "./fixture/populate";

async function main(): Promise<void> {
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const target = packageFile("test", "fixtures", version);
  if (existsSync(`${target}.db`)) throw new Error(`${target}.db exists, and must never change.`);

  const folder = mkdtempSync(join(tmpdir(), "parlor-fixture-"));
  const config = readConfig({ PORT: "0", DATABASE_URL: join(folder, "parlor.db") });
  const madeAt = Date.now();
  const server = await startServer(config, createLogger("silent"), () => madeAt);
  try {
    const told = await populate(server.url, new Date(madeAt).toISOString().slice(0, 10));
    backUp(config.database, `${target}.db`);
    writeFileSync(`${target}.json`, JSON.stringify({ madeAt, ...told }));
    console.log(`Wrote ${target}.db and ${target}.json. Format the latter, and commit both.`);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
