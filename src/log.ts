import pino, { type DestinationStream, type Logger } from "pino";
import type { Config } from "./config";
import { messageOf } from "./errors";

export type { Logger };

const FLUSH_MS = 100;
const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;

/** JSON lines on standard output, or readable ones when that is a terminal. */
export function createLogger(level: Config["logLevel"], destination = standardOutput()): Logger {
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

function standardOutput(): DestinationStream {
  if (process.stdout.isTTY) return { write: (line) => process.stdout.write(readable(line)) };
  // Buffered, so that a request doesn't wait for its line; bounded, in case nobody reads them.
  return pino.destination({
    sync: false,
    minLength: 8192,
    maxLength: MAX_UNWRITTEN_BYTES,
    periodicFlush: FLUSH_MS,
  });
}

export function readable(line: string): string {
  const { time, level, msg, method, path, status, ms, ...rest } = JSON.parse(line) as Record<
    string,
    unknown
  >;
  const clock = new Date(Number(time)).toTimeString().slice(0, 8);
  const summary = method === undefined ? [msg] : [method, path, status, `${String(ms)} ms`];
  const details = Object.entries(rest).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return `${[clock, String(level).toUpperCase(), ...summary, ...details].map(String).join(" ")}\n`;
}
