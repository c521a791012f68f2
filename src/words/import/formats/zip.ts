// A workbook and a Word document are both zip archives of XML files.
import { unzipSync, zipSync, type Unzipped } from "fflate";
import { MAX_UNPACKED_BYTES } from "../limits";

const MAX_PARTS = 5000;
const isXml = (name: string) => /\.(xml|rels)$/.test(name);

export function isZip(bytes: Buffer): boolean {
  return /^504b(0304|0506)/.test(bytes.toString("hex", 0, 4));
}

/** The size of an archive's XML, read from its index. Throws if the archive is damaged. */
export function unpackedSize(bytes: Buffer): number {
  let [total, parts] = [0, 0];
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (++parts > MAX_PARTS) throw new RangeError("too many parts");
      if (isXml(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  return total;
}

/** The XML files of an archive, or null if they are too large. */
export function unpack(bytes: Buffer): Unzipped | null {
  if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) return null;
  return unzipSync(bytes, { filter: ({ name }) => isXml(name) });
}

/** The libraries would unpack without a limit, so they are given only what was measured. */
export function repack(parts: Unzipped) {
  return zipSync(parts, { level: 0 }).buffer;
}

/** Cells as a spreadsheet saves them with tabs, so that they read like any other table. */
export function tabbed(cells: readonly string[]): string {
  const quoted = (text: string) => (/[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return cells.map((cell) => quoted(cell.replace(/\s+/g, " "))).join("\t");
}
