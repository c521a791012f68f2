import { refuse, type Refusal } from "../../domain/refusal";
import { isEncrypted } from "../encryption";

type Format = readonly [signature: RegExp, name: string, wayOut: string];

const SAVE_AS_TEXT = "Save it as CSV or plain text, and send that.";
const COPY_WORDS = "Put its words in a text file, one a line, and send that.";
const UNPACK = "Unpack it, and send the list inside.";
const START_LENGTH = 512;

/* eslint-disable no-control-regex -- file signatures are made of control bytes */
const BINARY_FORMATS: readonly Format[] = [
  [/^PK(\x03\x04|\x05\x06)/, "a workbook, a document or a zip archive", SAVE_AS_TEXT],
  [/^\xd0\xcf\x11\xe0/, "an Excel workbook or a Word document", SAVE_AS_TEXT],
  [/^%PDF-/, "a PDF", COPY_WORDS],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4})/s, "an image", COPY_WORDS],
  [/^(RIFF.{4}WEBP|\0.{3}ftyp(hei|avif|mif))/s, "an image", COPY_WORDS],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY)/, "a compressed archive", UNPACK],
  [/^SQLite format 3\0/, "a database", SAVE_AS_TEXT],
];
/* eslint-enable no-control-regex */

const MARKUP_FORMATS: readonly Format[] = [
  [/^\{\\rtf/, "rich text (RTF)", SAVE_AS_TEXT],
  [/^<(!doctype|!--|(html|head|body|meta|table|div|ul|ol|p)[\s>])/i, "HTML", COPY_WORDS],
  [/^<(\?xml|[\w:]+[\s>].*<\/)/is, "XML or HTML", COPY_WORDS],
];

export function refuseBinaryFormat(bytes: Buffer): Refusal | undefined {
  if (isEncrypted(bytes)) {
    return refuse("unreadable-list", "The file is encrypted. Open it with `parlor words decrypt`.");
  }
  return refuseFormat(BINARY_FORMATS, bytes.toString("latin1", 0, START_LENGTH));
}

export function refuseMarkup(text: string): Refusal | undefined {
  return refuseFormat(MARKUP_FORMATS, text.trimStart().slice(0, START_LENGTH));
}

export function refuseUnknownBinary(): Refusal {
  return refuse("unreadable-list", `The file is binary data, not text. ${SAVE_AS_TEXT}`);
}

function refuseFormat(formats: readonly Format[], start: string): Refusal | undefined {
  const format = formats.find(([signature]) => signature.test(start));
  return format && refuse("unreadable-list", `The file is ${format[1]}. ${format[2]}`);
}
