import { resolve } from "node:path";
import { type Config, type Flags, readConfig, withoutPassword } from "../config";
import { createLogger } from "../log";
import { type RunningServer, startServer } from "../server";
import type { Driver } from "../storage/driver";
import { isEmpty, isPostgresUrl } from "../storage/open";
import { isOpenToOthers } from "../storage/sqlite/files";
import { browsable, qrCodeOf, urlsForPhones } from "./addresses";
import { dailyBackups } from "./daily-backups";
import { checkVolume } from "./volume";

const EXIT_WITHIN_MS = 4500;
// Closing the terminal sends SIGHUP, and Ctrl-Break on Windows sends SIGBREAK.
const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK"];

/** Resolves at the first signal to stop, which also sets the time by which the process ends. */
async function stopSignal(): Promise<unknown> {
  // The handlers stay, since a terminal and npm each send the same Ctrl-C.
  const signal = await new Promise((heard) => {
    for (const name of STOP_SIGNALS) process.on(name, heard);
  });
  // Every acknowledged move is stored already, so a database or a log that hangs needn't be waited for.
  setTimeout(() => process.exit(), EXIT_WITHIN_MS).unref();
  return signal;
}

/** A start in another folder finds no `parlor.db`, and makes one. That must not pass unnoticed. */
async function describeDatabase(db: Driver, location: string): Promise<string> {
  if (location === ":memory:") return "The database is in memory, and is lost when Parlor stops";
  const place = isPostgresUrl(location) ? withoutPassword(location) : resolve(location);
  return (await isEmpty(db))
    ? `The database is new and empty: ${place} - if you expected your data, check the folder and DATABASE_URL`
    : `The database is ${place}`;
}

function announceApp(server: RunningServer, config: Config, say: (line: string) => void): void {
  const { url, hasFrontend } = server;
  if (!hasFrontend) {
    if (config.webDir === null) say("The web app is not built. npm run build builds it");
    return;
  }
  say(`Play at ${config.publicUrl ?? browsable(url)}/play/`);
  const forPhones = urlsForPhones(url, config.publicUrl).map((base) => `${base}/play/`);
  for (const address of forPhones) say(`On phones and other computers, open ${address}`);
  if (forPhones[0] && process.stdout.isTTY) say(qrCodeOf(forPhones[0]));
}

export async function serve(flags: Flags): Promise<void> {
  const config = readConfig(process.env, flags);
  const log = createLogger(config.logLevel);
  // Before the start, since a container's first process ignores a signal that it doesn't handle.
  const signal = stopSignal();
  await checkVolume(config);
  const backups = dailyBackups(config, log);
  await backups?.beforeMigration();
  const server = await startServer(config, log);
  const { database } = config;
  const described = await describeDatabase(server.parlor.db, database).catch(
    async (error: unknown) => {
      await server.stop();
      throw error;
    },
  );

  const docsUrl = `${config.publicUrl ?? browsable(server.url)}/docs`;
  const say = (line: string) =>
    process.stdout.isTTY || !log.isLevelEnabled("info") ? console.log(line) : log.info(line);
  say(`Parlor is listening on ${server.url} - open ${docsUrl} to try it`);
  if (config.logLevel !== "silent") {
    say(described);
    announceApp(server, config, say);
  }
  if (!isPostgresUrl(database) && isOpenToOthers(database)) {
    log.warn("Other users can read the database, and Parlor could not set its mode to 0600");
  }
  if (server.metricsUrl) log.info(`See ${browsable(server.metricsUrl)}/metrics for the metrics`);
  log.flush();
  backups?.start();

  log.info({ signal: await signal }, "stopping");
  await Promise.all([server.stop(), backups?.stop()]);
}
