import { type Config, withoutPassword } from "./config";
import { isRefusal } from "./domain/refusal";
import { explaining } from "./errors";
import { createApp } from "./http/app";
import { loadContract } from "./http/contract/document";
import { createHttpServer, drain, listen } from "./http/connections";
import { createMetrics } from "./http/metrics";
import { createAllowances } from "./http/limits/allowances";
import { createOpenStreams } from "./http/limits/open-streams";
import { frontendFolder } from "./http/web-app";
import type { Logger } from "./log";
import { choresOf, startChores } from "./services/core/chores";
import { hashOfCodeFor } from "./services/core/codes";
import { createParlor, type Parlor } from "./services/core/parlor";
import { FEATURES } from "./services/features";
import { openDatabase } from "./storage/open";
import { upgradeRows } from "./storage/upgrades/rows";
import { english } from "./wording/say";
import { readHostWords } from "./words/host-file";

export interface RunningServer {
  readonly url: string;
  readonly metricsUrl: string | null;
  readonly hasFrontend: boolean;
  readonly parlor: Parlor;
  /** Ends the streams, finishes the requests in flight, and closes the database. */
  stop(): Promise<void>;
}

/** Puts the layers together and listens. What stops the start is thrown, with the setting to look at. */
export async function startServer(
  config: Config,
  log: Logger,
  now = Date.now,
): Promise<RunningServer> {
  const { host, port, metricsPort, database } = config;
  const frontend = frontendFolder(config);
  const hostWords = await loadHostWords(config, log);
  const db = await explaining(`Can't open ${withoutPassword(database)} (DATABASE_URL)`, () =>
    openDatabase(database, (step, steps) => {
      log.info(`Upgrading the database: step ${step} of ${steps}`);
      // A step on SQLite holds the event loop, so the line would not go out by itself.
      log.flush();
    }),
  );
  const { secret, retentionDays, registration } = config;
  await upgradeRows(db, (invite) => hashOfCodeFor(invite, secret));
  const parlor = createParlor({
    db,
    now,
    features: FEATURES,
    hostWords,
    secret,
    retentionDays,
    registration,
  });

  const streams = createOpenStreams(config.rateLimit > 0);
  const allowances = createAllowances(config);
  const metrics = metricsPort === null ? null : await createMetrics(streams);
  const contract = loadContract(config.publicUrl);
  const server = createHttpServer(
    createApp({ parlor, config, log, contract, frontend, streams, allowances }, metrics),
  );
  const stopChores = startChores(choresOf(parlor, log), log);

  async function stop(): Promise<void> {
    parlor.watchers.close();
    parlor.feeds.close();
    await Promise.all([drain(server), metrics && drain(metrics.server), stopChores()]);
    await db.close();
  }

  try {
    const url = await explaining(`Can't listen on ${host}:${port} (HOST, PORT)`, () =>
      listen(server, host, port),
    );
    const metricsUrl =
      metrics &&
      (await explaining(`Can't listen on ${host}:${metricsPort} (PARLOR_METRICS_PORT)`, () =>
        listen(metrics.server, host, metricsPort ?? 0),
      ));
    return { url, metricsUrl, hasFrontend: frontend !== null, parlor, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function loadHostWords({ wordsFile, wordsKey }: Config, log: Logger) {
  if (wordsFile === null) return null;
  const { entries, language, notes } = await explaining(
    `Can't use ${wordsFile} (PARLOR_WORDS_FILE)`,
    async () => {
      const words = await readHostWords(wordsFile, wordsKey);
      if (isRefusal(words)) throw new Error(english(words.detail));
      return words;
    },
  );
  const level = notes.skippedLines.length + notes.warnings > 0 ? "warn" : "info";
  log[level]({ entries: entries.length, language, ...notes }, "read PARLOR_WORDS_FILE");
  return { entries, language };
}
