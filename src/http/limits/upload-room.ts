import { message } from "../../domain/message";
import { refuse } from "../../domain/refusal";
import { USUAL_MAX_BYTES } from "../contract/document";
import type { Endpoint } from "../endpoint";
import { readToken } from "../request/caller";
import { send } from "../response/send";

export const UPLOAD_ROOM_BYTES = 250 * 1024 * 1024;
export const UPLOAD_SHARE_BYTES = 50 * 1024 * 1024;

const NO_ROOM = refuse("unavailable", message("limit.server-uploads"));
const NO_SHARE = refuse("unavailable", message("limit.own-uploads"));

/**
 * Bounds the memory held by all the large bodies that are arriving, or waiting to be handled. No
 * token may take all of it, and others can't keep out a body of the usual size.
 */
export function createUploadRoom(): (endpoint: Endpoint, maxBytes: number) => Endpoint {
  const shares = new Map<string, number>();
  let held = 0;

  function hold(sender: string, bytes: number): void {
    const share = (shares.get(sender) ?? 0) + bytes;
    if (share > 0) shares.set(sender, share);
    else shares.delete(sender);
    held += bytes;
  }

  return (endpoint, maxBytes) => async (request, response) => {
    const size = Math.min(Number(request.headers["content-length"] ?? maxBytes), maxBytes);
    const token = readToken(request.headers.authorization);
    const sender = typeof token === "string" ? token : "";
    const isOverShare = (shares.get(sender) ?? 0) + size > UPLOAD_SHARE_BYTES;
    if (isOverShare || (size > USUAL_MAX_BYTES && held + size > UPLOAD_ROOM_BYTES)) {
      return send(request, response, isOverShare ? NO_SHARE : NO_ROOM);
    }
    hold(sender, size);
    await endpoint(request, response).finally(() => hold(sender, -size));
  };
}
