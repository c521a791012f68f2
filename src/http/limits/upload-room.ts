import { refuse } from "../../domain/refusal";
import { MAX_LIST_BYTES } from "../../words/import";
import type { Endpoint } from "../endpoint";
import { refusalReply } from "../response/problems";
import { send } from "../response/send";

export const UPLOAD_ROOM_BYTES = 50 * MAX_LIST_BYTES;

const NO_ROOM = refuse("unavailable", "The server is busy with other uploads. Try again shortly.");

/** Bounds the memory held by the uploads that are arriving, or waiting to be imported. */
export function withUploadRoom(endpoint: Endpoint): Endpoint {
  let held = 0;
  return async (request, response) => {
    const declared = Number(request.headers["content-length"] ?? MAX_LIST_BYTES);
    const size = Math.min(declared, MAX_LIST_BYTES);
    if (held + size > UPLOAD_ROOM_BYTES) return send(request, response, refusalReply(NO_ROOM));
    held += size;
    await endpoint(request, response).finally(() => (held -= size));
  };
}
