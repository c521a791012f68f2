import { refuse, type Refusal } from "../../../domain/refusal";
import { isEncrypted } from "../../encryption";
import { MAX_LIST_BYTES } from "../limits";

export const SAVE_AGAIN = "Save it as .xlsx, CSV or plain text, and send that.";
const COPY_WORDS = "Put its words in a text file, one a line, and send that.";
const START_LENGTH = 512;

type Format = readonly [signature: RegExp, verdict: string];

/* eslint-disable no-control-regex -- file signatures are made of control bytes */
const BINARY_FORMATS: readonly Format[] = [
  [/^\xd0\xcf\x11\xe0/, `a workbook or document in the old .xls or .doc form. ${SAVE_AGAIN}`],
  [/^%PDF-/, `a PDF. ${COPY_WORDS}`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4})/s, `an image. ${COPY_WORDS}`],
  [/^(RIFF.{4}WEBP|\0.{3}ftyp(hei|avif|mif))/s, `an image. ${COPY_WORDS}`],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY)/, "an archive. Send the list inside it."],
  [/^SQLite format 3\0/, `a database. ${SAVE_AGAIN}`],
];
/* eslint-enable no-control-regex */

const MARKUP_FORMATS: readonly Format[] = [
  [/^\{\\rtf/, `rich text (RTF). ${COPY_WORDS}`],
  [/^<(!doctype|!--|(html|head|body|meta|table|div|ul|ol|p)[\s>])/i, `HTML. ${COPY_WORDS}`],
  [/^<(\?xml|[\w:]+[\s>].*<\/)/is, `XML or HTML. ${COPY_WORDS}`],
];

export function refuseFormat(verdict: string): Refusal {
  return refuse("unreadable-list", `The file is ${verdict}`);
}

export function refuseBytes(bytes: Buffer): Refusal | undefined {
  if (bytes.length > MAX_LIST_BYTES) return refuse("too-large", "A list may be 5 MB at most.");
  if (bytes.length === 0) return refuseFormat("empty. Put one word on each line.");
  if (isEncrypted(bytes)) return refuseFormat("encrypted. Open it with `parlor words decrypt`.");
  // Office keeps a locked workbook in the old kind of container, under this name.
  if (bytes[0] === 0xd0 && bytes.includes("EncryptedPackage", 0, "utf16le")) {
    return refuseFormat("a workbook or document locked with a password. Save it without one.");
  }
  return refuseMatch(BINARY_FORMATS, bytes.toString("latin1", 0, START_LENGTH));
}

export function refuseText(text: string): Refusal | undefined {
  const start = text.trimStart().slice(0, 16_000);
  const controls = start.match(/(?!\s)[\p{Cc}\p{Co}]/gu)?.length ?? 0;
  if (controls > Math.max(3, start.length / 20)) {
    return refuseFormat(`binary data, not text. ${SAVE_AGAIN}`);
  }
  return refuseMatch(MARKUP_FORMATS, start.slice(0, START_LENGTH));
}

function refuseMatch(formats: readonly Format[], start: string): Refusal | undefined {
  const format = formats.find(([signature]) => signature.test(start));
  return format && refuseFormat(format[1]);
}
