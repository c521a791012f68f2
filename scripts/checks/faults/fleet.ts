import { randomInt } from "node:crypto";
import { type ServerProcess, spawnServer } from "../../lib/parlor";

/** Server processes on one database. */
export interface Fleet {
  /** Any server that is up, so that no client sticks to one. */
  anyUrl(): string | undefined;
  /** Sends SIGKILL to the oldest server, and starts another in its place. */
  killOne(): Promise<void>;
}

export async function startFleet(database: string, size: number): Promise<Fleet> {
  const servers: ServerProcess[] = [];
  const settings = { DATABASE_URL: database, LOG_LEVEL: "silent", PARLOR_RATE_LIMIT: "0" };
  async function add(): Promise<void> {
    servers.push(await spawnServer(settings, undefined, { stdio: ["ignore", "pipe", "inherit"] }));
  }

  await Promise.all(Array.from({ length: size }, add));
  return {
    anyUrl: () => servers[randomInt(servers.length || 1)]?.url,
    async killOne() {
      const code = await servers.shift()?.stop("SIGKILL");
      if (code !== null) throw new Error(`A server had exited by itself, with code ${code}`);
      await add();
    },
  };
}
