import type { Writable } from "node:stream";

const FLUSH_MS = 50;
const BATCH_LENGTH = 16 * 1024;
export const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;

export interface LogOutput {
  write(line: string): void;
  flush(): void;
}

type Format = (line: string) => string;

/**
 * Writes lines in batches, and never lets the reader hold the server up. Pino's own destination
 * ends the process when its disk is full, and hangs at exit when nobody reads its pipe.
 */
export function batchedOutput(stream: Writable, format: Format): LogOutput {
  let batch = "";
  let dropped = 0;
  let timer: NodeJS.Timeout | undefined;
  stream.on("error", () => undefined);

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (batch !== "") stream.write(batch);
    batch = "";
  }

  function write(line: string): void {
    if (stream.writableLength > MAX_UNWRITTEN_BYTES) return void dropped++;
    if (dropped > 0) {
      const msg = "the log's reader fell behind";
      batch += format(`${JSON.stringify({ level: "warn", time: Date.now(), dropped, msg })}\n`);
      dropped = 0;
    }
    batch += format(line);
    if (batch.length >= BATCH_LENGTH) flush();
    else timer ??= setTimeout(flush, FLUSH_MS);
  }

  return { write, flush };
}

export function standardOutput(format: Format): LogOutput {
  // Node waits for a terminal, so one paused with Ctrl-S would pause every game.
  const { _handle } = process.stdout as { _handle?: { setBlocking?(isOn: boolean): void } };
  if (process.platform !== "win32") _handle?.setBlocking?.(false);
  const output = batchedOutput(process.stdout, format);
  process.on("exit", () => output.flush());
  return output;
}
