import { isUtf8 } from "node:buffer";
import { message } from "../../../domain/message";
import { refuse, type Refusal } from "../../../domain/refusal";
import { MAX_UNPACKED_BYTES } from "../limits";
import { readWordDocument } from "./docx";
import { refuseBytes, refuseFormat } from "./unsupported";
import { readSheets, type Sheet } from "./xlsx";
import { isZip, unpack } from "./zip";

/** A file's content, before any option but `sheet` has had a say. */
export type OpenFile =
  | { readonly kind: "bytes"; readonly bytes: Buffer }
  | { readonly kind: "docx"; readonly text: string }
  | { readonly kind: "xlsx"; readonly sheets: readonly Sheet[] };

/** A hidden sheet is read only by someone who names a sheet. */
export async function openFile(body: Buffer, sheet?: string): Promise<OpenFile | Refusal> {
  const bytes = unquoted(body);
  const refusal = refuseBytes(bytes);
  if (refusal || !isZip(bytes)) return refusal ?? { kind: "bytes", bytes };
  try {
    const parts = unpack(bytes);
    if (!parts) {
      return refuse(
        "too-large",
        message("import.too-large-unpacked", { megabytes: MAX_UNPACKED_BYTES / 2 ** 20 }),
      );
    }
    if (parts["xl/workbook.xml"]) return { kind: "xlsx", sheets: await readSheets(parts, !!sheet) };
    if (Object.keys(parts).some((name) => /^word\/document\d*\.xml$/.test(name))) {
      return { kind: "docx", text: await readWordDocument(parts) };
    }
    return refuseFormat(message("import.format.other-zip"));
  } catch {
    return refuseFormat(message("import.format.damaged"));
  }
}

/** A generated client sends a text as one JSON string. */
function unquoted(body: Buffer): Buffer {
  if (body[0] !== 0x22 || !isUtf8(body)) return body;
  try {
    return Buffer.from(JSON.parse(body.toString()) as string);
  } catch {
    return body;
  }
}
