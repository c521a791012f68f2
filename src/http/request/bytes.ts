import type { IncomingMessage } from "node:http";
import { type Message, message } from "../../domain/message";
import { type Refusal, refuse } from "../../domain/refusal";

const NO_BYTES = Buffer.alloc(0);

/** A limit as people say it, such as "16 kB". */
export function sizeOf(bytes: number): Message {
  const kilobytes = bytes / 1024;
  return kilobytes < 1024
    ? message("size.kilobytes", { kilobytes })
    : message("size.megabytes", { megabytes: kilobytes / 1024 });
}

/** Reads a body as it is. One over `maxBytes` is refused at once, and the rest of it is not kept. */
export function readBytes(
  request: IncomingMessage,
  maxBytes: number,
  tooLarge: Refusal,
): Promise<Buffer | Refusal> {
  const {
    "content-length": length = "0",
    "transfer-encoding": chunked,
    "content-encoding": encoding,
  } = request.headers;
  if (length === "0" && !chunked) return Promise.resolve(NO_BYTES);
  if (Number(length) > maxBytes) return Promise.resolve(tooLarge);
  if (encoding && encoding.toLowerCase() !== "identity") {
    return Promise.resolve(refuse("unsupported-format", message("request.compressed")));
  }

  return new Promise((resolve) => {
    const brokenOff = () => resolve(refuse("invalid-request", message("request.broken-off")));
    if (request.destroyed) return brokenOff();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else resolve(tooLarge);
    });
    // The listeners last as long as the request, and must not keep a second copy.
    request.on("end", () => resolve(Buffer.concat(chunks.splice(0))));
    request.on("error", brokenOff);
  });
}
