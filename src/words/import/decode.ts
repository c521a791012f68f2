import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { refuse, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { refuseUnknownBinary } from "./other-formats";
import type { Warn } from "./table";

const CHUNK_BYTES = 64 * 1024;
const WESTERN = "windows-1252";

const BYTE_ORDER_MARKS = [
  ["efbbbf", "utf-8"],
  ["fffe0000", "utf-32le"],
  ["0000feff", "utf-32be"],
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
] as const;

/** What Excel's plain "CSV" is written in, by the language of the computer. */
const CODE_PAGES = [
  [/^(cs|hr|hu|pl|ro|sk|sl|sq|bs|sr-Latn)\b/, "windows-1250"],
  [/^(be|bg|mk|ru|sr|uk)\b/, "windows-1251"],
  [/^el\b/, "windows-1253"],
  [/^(az|tr)\b/, "windows-1254"],
  [/^he\b/, "windows-1255"],
  [/^(ar|fa|ur)\b/, "windows-1256"],
  [/^(et|lt|lv)\b/, "windows-1257"],
  [/^th\b/, "windows-874"],
  [/^ja\b/, "shift_jis"],
  [/^ko\b/, "euc-kr"],
  [/^zh-(Hant|TW|HK)\b/, "big5"],
  [/^zh\b/, "gbk"],
] as const;

export function* decode(
  bytes: Buffer,
  language: string | undefined,
  warn: Warn,
): Work<{ text: string; encoding: string } | Refusal> {
  const encoding = markedEncoding(bytes) ?? unmarkedUtf16(bytes) ?? byteEncoding(bytes, language);
  const decoder = iconv.getDecoder(encoding);
  const chunks: string[] = [];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    chunks.push(decoder.write(bytes.subarray(start, start + CHUNK_BYTES)));
    yield;
  }
  // Half a UTF-16 character would vanish, and leave a word that looks whole.
  const cutShort = encoding.startsWith("utf-16") && bytes.length % 2 === 1;
  chunks.push(decoder.end() ?? "", cutShort ? "\ufffd" : "");
  const text = withoutPadding(chunks.join(""));
  yield;
  const start = text.slice(0, CHUNK_BYTES / 4);
  if (looksBinary(start)) return refuseUnknownBinary();
  if (encoding.startsWith("utf")) return { text, encoding };
  if (encoding === WESTERN && count(start, /[À-ÿ]/g) > Math.max(4, 2 * count(start, /[a-z]/gi))) {
    return refuse(
      "unreadable-list",
      "The file is in neither Unicode nor Windows-1252. Save it as UTF-8, or name its " +
        "language, such as language=ru.",
    );
  }
  warn("encoding", `The file was read as ${encoding}. If letters look wrong, save it as UTF-8.`);
  return { text, encoding };
}

function markedEncoding(bytes: Buffer) {
  const start = bytes.toString("hex", 0, 4);
  return BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
}

/** In any alphabet, line ends and separators put a zero on one side of a pair of bytes. */
function unmarkedUtf16(bytes: Buffer) {
  const start = bytes.subarray(0, CHUNK_BYTES / 4);
  if (!start.includes(0) || start.length % 2 === 1) return undefined;
  const plain = (encoding: string) => count(iconv.decode(start, encoding), /[\t\n\r -~]/g);
  const [little, big] = [plain("utf-16le"), plain("utf-16be")];
  if (Math.max(little, big) < Math.max(2, start.length / 50)) return undefined;
  return little >= big ? "utf-16le" : "utf-16be";
}

function byteEncoding(bytes: Buffer, language = "") {
  if (isUtf8(bytes)) return "utf-8";
  // A code page hardly ever spells UTF-8 by chance, so such a file is UTF-8 with damaged lines.
  const start = bytes.toString("utf8", 0, CHUNK_BYTES);
  if (count(start, /[^\p{ASCII}\ufffd]/gu) >= Math.max(1, count(start, /\ufffd/g))) return "utf-8";
  return CODE_PAGES.find(([languages]) => languages.test(language))?.[1] ?? WESTERN;
}

/** Old programs end a file with Ctrl-Z or zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  const limit = Math.max(0, end - 4096);
  while (end > limit && "\0\x1a".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function looksBinary(text: string): boolean {
  return count(text, /(?!\s)[\p{Cc}\p{Co}]/gu) > Math.max(3, text.length / 20);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
