import pino, { type DestinationStream, type Logger } from "pino";
import type { Config } from "./config";
import { messageOf } from "./errors";
import { standardOutput } from "./log-output";

export type { Logger };

interface Line {
  readonly time: number;
  readonly level: string;
  readonly msg: string;
  readonly method?: string;
  readonly path?: string;
  readonly status?: number;
  readonly ms?: number;
  readonly err?: { readonly message: string; readonly stack?: string };
}

/** JSON lines on standard output, or readable ones when that is a terminal. */
export function createLogger(
  level: Config["logLevel"],
  destination = defaultDestination(),
): Logger {
  return pino(
    {
      level,
      base: undefined,
      formatters: { level: (label) => ({ level: label }) },
      // A driver's error can carry the row that it failed on, and so an answer.
      serializers: {
        err: (error: unknown) => ({
          message: messageOf(error),
          stack: error instanceof Error ? error.stack : undefined,
        }),
      },
    },
    destination,
  );
}

function defaultDestination(): DestinationStream {
  return standardOutput(process.stdout.isTTY ? readable : (line) => line);
}

export function readable(line: string): string {
  const { time, level, msg, method, path, status, ms, err, ...rest } = JSON.parse(line) as Line;
  const clock = new Date(time).toTimeString().slice(0, 8);
  const summary = method === undefined ? [msg] : [method, path, status, `${ms} ms`];
  const details = Object.entries(rest).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const cause = err ? `\n${err.stack ?? err.message}` : "";
  const text = [clock, level.toUpperCase(), ...summary, ...details].join(" ") + cause;
  // An error can quote a request, and a terminal obeys control characters.
  return `${text.replace(/(?!\n)\p{Cc}/gu, "\uFFFD")}\n`;
}
