import { randomInt } from "node:crypto";
import { type ServerProcess, spawnServer } from "./server-process";

/** Server processes on one database. */
export interface Fleet {
  /** Any server that is up, so that no client sticks to one. */
  anyUrl(): string | undefined;
  /** Sends SIGKILL to the oldest server, and starts another in its place. */
  killOne(): Promise<void>;
  stop(): Promise<void>;
}

export async function startFleet(database: string, size: number): Promise<Fleet> {
  const servers: ServerProcess[] = [];
  const add = async () => void servers.push(await spawnServer(database));
  async function stop(): Promise<void> {
    await Promise.all(servers.splice(0).map((server) => server.stop("SIGKILL")));
  }

  const starts = await Promise.allSettled(Array.from({ length: size }, add));
  if (starts.some(({ status }) => status === "rejected")) {
    await stop();
    throw new Error("A server did not start");
  }
  return {
    anyUrl: () => servers[randomInt(servers.length || 1)]?.url,
    async killOne() {
      const code = await servers.shift()?.stop("SIGKILL");
      if (code !== null) throw new Error(`A server had exited by itself, with code ${code}`);
      await add();
    },
    stop,
  };
}
