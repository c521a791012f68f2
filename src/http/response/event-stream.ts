import type { ServerResponse } from "node:http";

const HEARTBEAT_MS = 15_000;
const MAX_UNSENT_BYTES = 256 * 1024;

export const STREAM_HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  // Without this, nginx holds the messages back until its buffer is full.
  "X-Accel-Buffering": "no",
};

/** Sends a state at once and after each change, until `next` gives null. `fieldsOf` writes a message's lines. */
export async function streamEvents<State>(
  response: ServerResponse,
  first: State,
  next: (sent: State) => Promise<State | null>,
  fieldsOf: (state: State) => string,
): Promise<void> {
  function write(text: string): void {
    // A reader this far behind is dropped. It can come back with Last-Event-ID and miss nothing.
    if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
    else response.write(text);
  }

  response.writeHead(200, STREAM_HEADERS);
  const heartbeat = setInterval(() => write(": keep-alive\n\n"), HEARTBEAT_MS);
  try {
    for (let state: State | null = first; state !== null; state = await next(state)) {
      write(`${fieldsOf(state)}\n\n`);
    }
    response.end();
  } finally {
    clearInterval(heartbeat);
  }
}
