import { type Flags, readConfig } from "../config";
import { createLogger } from "../log";
import { startServer } from "../server";

const EXIT_WITHIN_MS = 4500;

/** Resolves at the first SIGTERM or SIGINT, which also sets the time by which the process ends. */
async function stopSignal(): Promise<unknown> {
  // The handlers stay, since a terminal and npm each send the same Ctrl-C.
  const signal = await new Promise((resolve) =>
    process.on("SIGTERM", resolve).on("SIGINT", resolve),
  );
  // Every acknowledged move is stored already, so a database or a log that hangs needn't be waited for.
  setTimeout(() => process.exit(), EXIT_WITHIN_MS).unref();
  return signal;
}

/** A browser can't open the address that means "every interface". */
export function browsable(url: string): string {
  return url.replace(/^http:\/\/(0\.0\.0\.0|\[::\]):/, "http://localhost:");
}

export async function serve(flags: Flags): Promise<void> {
  const config = readConfig(process.env, flags);
  const log = createLogger(config.logLevel);
  // Before the start, since a container's first process ignores a signal that it doesn't handle.
  const signal = stopSignal();
  const server = await startServer(config, log);

  const docsUrl = `${config.publicUrl ?? browsable(server.url)}/docs`;
  const greeting = `Parlor is listening on ${server.url} - open ${docsUrl} to try it`;
  if (process.stdout.isTTY || !log.isLevelEnabled("info")) console.log(greeting);
  else log.info(greeting);
  if (server.metricsUrl) log.info(`See ${browsable(server.metricsUrl)}/metrics for the metrics`);
  log.flush();

  log.info({ signal: await signal }, "stopping");
  await server.stop();
}
