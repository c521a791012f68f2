import type { ServerResponse } from "node:http";
import type { Shown } from "../../domain/match/public-game";
import type { Following } from "../../services/live/follow";

const HEARTBEAT_MS = 15_000;
const MAX_UNSENT_BYTES = 256 * 1024;

export const STREAM_HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  // Without this, nginx holds the messages back until its buffer is full.
  "X-Accel-Buffering": "no",
};

/** Sends the game at once and after each change, until the following ends. */
export async function streamGame(response: ServerResponse, following: Following): Promise<void> {
  function write(text: string): void {
    // A reader this far behind is dropped. It can come back with Last-Event-ID and miss nothing.
    if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
    else response.write(text);
  }

  response.writeHead(200, STREAM_HEADERS);
  const heartbeat = setInterval(() => write(": keep-alive\n\n"), HEARTBEAT_MS);
  try {
    let shown: Shown | null = following.first;
    while (shown) {
      write(`id: ${shown.game.version}\ndata: ${JSON.stringify(shown.game)}\n\n`);
      shown = await following.next(shown.game.version);
    }
    response.end();
  } finally {
    clearInterval(heartbeat);
  }
}
