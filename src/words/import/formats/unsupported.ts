import { message, type Message } from "../../../domain/message";
import { refuse, type Refusal } from "../../../domain/refusal";
import { isEncrypted } from "../../encryption";
import { MAX_LIST_BYTES } from "../limits";

const START_LENGTH = 512;

type Format = readonly [signature: RegExp, cause: Message];

/* eslint-disable no-control-regex -- file signatures are made of control bytes */
const BINARY_FORMATS: readonly Format[] = [
  [/^\xd0\xcf\x11\xe0/, message("import.format.old-office")],
  [/^%PDF-/, message("import.format.pdf")],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4})/s, message("import.format.image")],
  [/^(RIFF.{4}WEBP|\0.{3}ftyp(hei|avif|mif))/s, message("import.format.image")],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY)/, message("import.format.archive")],
  [/^SQLite format 3\0/, message("import.format.database")],
];
/* eslint-enable no-control-regex */

const MARKUP_FORMATS: readonly Format[] = [
  [/^\{\\rtf/, message("import.format.rtf")],
  [/^<(!doctype|!--|(html|head|body|meta|table|div|ul|ol|p)[\s>])/i, message("import.format.html")],
  [/^<(\?xml|[\w:]+[\s>].*<\/)/is, message("import.format.xml")],
];

export function refuseFormat(cause: Message): Refusal {
  return refuse("unreadable-list", cause);
}

export function refuseBytes(bytes: Buffer): Refusal | undefined {
  if (bytes.length > MAX_LIST_BYTES)
    return refuse(
      "too-large",
      message("import.too-large", { megabytes: MAX_LIST_BYTES / 2 ** 20 }),
    );
  if (bytes.length === 0) return refuseFormat(message("import.format.empty"));
  if (isEncrypted(bytes)) return refuseFormat(message("import.format.encrypted"));
  // Office keeps a locked workbook in the old kind of container, under this name.
  if (bytes[0] === 0xd0 && bytes.includes("EncryptedPackage", 0, "utf16le")) {
    return refuseFormat(message("import.format.locked"));
  }
  return refuseMatch(BINARY_FORMATS, bytes.toString("latin1", 0, START_LENGTH));
}

export function refuseText(text: string, isWestern: boolean): Refusal | undefined {
  const start = text.trimStart().slice(0, 16_000);
  const count = (pattern: RegExp) => start.match(pattern)?.length ?? 0;
  if (count(/(?!\s)[\p{Cc}\p{Co}]/gu) > Math.max(3, start.length / 20)) {
    return refuseFormat(message("import.format.binary"));
  }
  // Another alphabet, read as Windows-1252, is nearly all accents: "êîøêà".
  if (isWestern && count(/[À-ÿ]/g) > Math.max(4, 2 * count(/[a-z]/gi))) {
    return refuseFormat(message("import.format.other-alphabet"));
  }
  return refuseMatch(MARKUP_FORMATS, start.slice(0, START_LENGTH));
}

function refuseMatch(formats: readonly Format[], start: string): Refusal | undefined {
  const format = formats.find(([signature]) => signature.test(start));
  return format && refuseFormat(format[1]);
}
