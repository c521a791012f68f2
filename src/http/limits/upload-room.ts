import { refuse } from "../../domain/refusal";
import type { Endpoint } from "../endpoint";
import { refusalReply } from "../response/problems";
import { send } from "../response/send";

export const UPLOAD_ROOM_BYTES = 250 * 1024 * 1024;

const NO_ROOM = refuse("unavailable", "The server is busy with other uploads. Try again shortly.");

/** Bounds the memory held by all the large bodies that are arriving, or waiting to be handled. */
export function createUploadRoom(): (endpoint: Endpoint, maxBytes: number) => Endpoint {
  let held = 0;
  return (endpoint, maxBytes) => async (request, response) => {
    const size = Math.min(Number(request.headers["content-length"] ?? maxBytes), maxBytes);
    if (held + size > UPLOAD_ROOM_BYTES) return send(request, response, refusalReply(NO_ROOM));
    held += size;
    await endpoint(request, response).finally(() => (held -= size));
  };
}
