import type { IncomingMessage, ServerResponse } from "node:http";
import busboy from "busboy";
import { characters } from "../../domain/letters/letters";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse, refuseField } from "../../domain/refusal";
import { messageOf } from "../../errors";
import { hasVisibleCharacter } from "../contract/formats";
import { readBytes, sizeOf } from "./bytes";

const FORM_OVERHEAD_BYTES = 64 * 1024;
const MAX_PARTS = 20;
const MAX_NAME_LENGTH = 100;

export interface Upload {
  readonly file: Buffer;
  /** The other fields of a multipart form. A new list's `name` falls back on the file's. */
  readonly fields: ReadonlyMap<string, string>;
}

/** The body is the file, under any content type, unless it is a multipart form that holds one. */
export async function readUpload(
  request: IncomingMessage,
  maxBytes: number,
): Promise<Upload | Refusal> {
  const isForm = /^multipart\/form-data.*boundary=/i.test(request.headers["content-type"] ?? "");
  const bytes = await readBytes(
    request,
    maxBytes + (isForm ? FORM_OVERHEAD_BYTES : 0),
    refuse("too-large", message("upload.too-large", { size: sizeOf(maxBytes) })),
  );
  if (isRefusal(bytes)) return bytes;
  if (!isForm) return { file: bytes, fields: new Map() };
  return readForm(request, bytes).catch((error: unknown) =>
    refuseField("/body", message("upload.unreadable-form", { cause: messageOf(error) })),
  );
}

/** An uploaded file as a use case takes it, with a signal that its sender has gone. */
export function sentFileOf(call: {
  request: IncomingMessage;
  response: ServerResponse;
  file: Buffer | undefined;
}) {
  const { request, response, file: bytes = Buffer.alloc(0) } = call;
  const sender = new AbortController();
  if (request.socket.destroyed) sender.abort();
  response.once("close", () => sender.abort());
  return { charset: charsetOf(request), bytes, signal: sender.signal };
}

function charsetOf({ headers }: IncomingMessage): string | undefined {
  return /;\s*charset="?([\w.:-]{1,40})/i.exec(headers["content-type"] ?? "")?.[1];
}

function readForm({ headers, method }: IncomingMessage, bytes: Buffer): Promise<Upload | Refusal> {
  return new Promise((resolve, reject) => {
    const files: { name: string | undefined; chunks: Buffer[] }[] = [];
    const fields = new Map<string, string>();
    busboy({
      headers,
      defParamCharset: "utf8",
      limits: { parts: MAX_PARTS, fieldSize: bytes.length },
    })
      .on("file", (_field, stream, { filename }) => {
        const chunks: Buffer[] = [];
        files.push({ name: filename, chunks });
        stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", reject);
      })
      // A browser sends the inputs that were left empty too.
      .on("field", (name, value) => value !== "" && fields.set(name, value))
      .on("partsLimit", () =>
        resolve(refuseField("/body", message("upload.too-many-parts", { count: MAX_PARTS }))),
      )
      .on("error", reject)
      .on("close", () =>
        resolve(
          chooseFile(
            files.filter(({ chunks }) => chunks.length > 0),
            fields,
            method === "POST",
          ),
        ),
      )
      .end(bytes);
  });
}

function chooseFile(
  [first, ...others]: readonly { name: string | undefined; chunks: Buffer[] }[],
  fields: Map<string, string>,
  isNew: boolean,
): Upload | Refusal {
  if (others.length > 0) return refuseField("/body", message("upload.several-files"));
  const fileName = listNameOf(first?.name ?? "");
  if (isNew && hasVisibleCharacter(fileName) && !fields.has("name")) fields.set("name", fileName);
  const typedIn = fields.get("file");
  if (first) return { file: Buffer.concat(first.chunks), fields };
  if (typedIn) return { file: Buffer.from(typedIn), fields };
  const detail = message("upload.no-file");
  return { ...refuse("unreadable-list", detail), rows: [], doubts: [] };
}

// The uploader didn't choose it as a name, so it is made to fit rather than refused.
function listNameOf(fileName: string): string {
  const legible = fileName.replace(/[\p{Cc}\uFFFD]/gu, "").trim();
  return characters(legible).slice(0, MAX_NAME_LENGTH).join("");
}
