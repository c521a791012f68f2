import { unzipSync, zipSync } from "fflate";
import { message } from "../../../domain/message";
import { refuse, type Refusal } from "../../../domain/refusal";
import { MAX_UNPACKED_BYTES } from "../limits";
import { refuseFormat } from "./unsupported";

export interface Sheet {
  readonly name: string;
  /** As Excel saves it with tabs, a line for each row, so that it reads like any other table. */
  readonly text: string;
}

/** Undefined if the file is no zip archive, as every workbook is. */
export async function readSheets(bytes: Buffer): Promise<Sheet[] | Refusal | undefined> {
  if (!/^504b(0304|0506)/.test(bytes.toString("hex", 0, 4))) return undefined;
  const { default: readWorkbook } = await import("read-excel-file/universal");
  try {
    let unpacked = 0;
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        unpacked += Math.max(size, originalSize);
        return unpacked <= MAX_UNPACKED_BYTES && /^xl\/.*\.(xml|rels)$/.test(name);
      },
    });
    if (unpacked > MAX_UNPACKED_BYTES) {
      return refuse(
        "too-large",
        message("import.too-large-unpacked", { megabytes: MAX_UNPACKED_BYTES / 2 ** 20 }),
      );
    }
    if (!parts["xl/workbook.xml"]) {
      return refuseFormat(message("import.format.other-zip"));
    }
    // The reader would unpack without a limit, so it is given only what was measured.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: data.map((row) => row.map(cellText).join("\t")).join("\n"),
    }));
  } catch {
    return refuseFormat(message("import.format.damaged"));
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  const text = String((value as string | number | boolean | null) ?? "").replace(/\s+/g, " ");
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
