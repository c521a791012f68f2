import { type Flags, readConfig } from "../config";
import { createLogger } from "../log";
import { startServer } from "../server";

const EXIT_WITHIN_MS = 4500;

export async function serve(flags: Flags): Promise<void> {
  const config = readConfig(process.env, flags);
  const log = createLogger(config.logLevel);
  const server = await startServer(config, log);
  // The handlers stay, since a terminal and npm each send the same Ctrl-C.
  const signal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));

  const docsUrl = `${config.publicUrl ?? server.url}/docs`;
  const greeting = `Parlor is listening on ${server.url} - open ${docsUrl} to try it`;
  if (process.stdout.isTTY || !log.isLevelEnabled("info")) console.log(greeting);
  else log.info(greeting);
  if (server.metricsUrl) log.info(`See ${server.metricsUrl}/metrics for the metrics`);
  log.flush();

  log.info({ signal: await signal }, "stopping");
  // Every acknowledged move is stored already, so a database that hangs needn't be waited for.
  setTimeout(() => process.exit(), EXIT_WITHIN_MS).unref();
  await server.stop();
}
