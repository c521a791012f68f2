import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { refuseField, type Refusal } from "../../../domain/refusal";
import type { Attempt } from "../options";
import { refuseFormat, refuseText } from "./unsupported";

const WESTERN = "windows-1252";
const UNICODE = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split(" ");
const CHOICES = { includeEncodings: [...UNICODE, "ascii", "latin-1"], noMatchEncoding: "latin-1" };
const NOT_TEXT = /^(binary|base64|hex)/;
// Browsers and Excel mean Windows-1252 by these, and a claim of Unicode is checked, not believed.
const NO_CODE_PAGE = /^(utf|ucs|unicode|(us-)?ascii$|iso-?8859-1$|latin-?1$|binary|base64|hex)/;
// Old programs end a file with Ctrl-Z or zeros.
// eslint-disable-next-line no-control-regex
const PADDING = /(?<![\0\x1a])[\0\x1a]+$/;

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

export function decode(bytes: Buffer, attempt: Attempt) {
  const named = attempt.encoding?.toLowerCase();
  const encoding = named ?? unicodeFormOf(bytes) ?? codePageOf(attempt);
  if (NOT_TEXT.test(encoding.replace(/[\W_]/g, "")) || !iconv.encodingExists(encoding)) {
    return refuseField("/query/encoding", "encoding is a name such as utf-8 or windows-1251.");
  }
  // Half a UTF-16 character would vanish, and leave a word that looks whole.
  const cutShort = encoding.startsWith("utf-16") && bytes.length % 2 === 1 ? "\ufffd" : "";
  const text = iconv.decode(bytes, encoding).replace(PADDING, "") + cutShort;
  if (!named && !encoding.startsWith("utf")) doubtCodePage(bytes, encoding, attempt);
  return refuseText(text) ?? refuseOtherAlphabet(text, encoding) ?? { text, encoding };
}

/** A code page hardly ever spells UTF-8 by chance, so a file that mostly does is damaged UTF-8. */
function doubtCodePage(bytes: Buffer, encoding: string, { warn }: Attempt): void {
  const [text, read] = [bytes.toString(), `It was read as ${encoding}`];
  if (text.replace(/[\p{ASCII}\ufffd]+/gu, "").length < text.replace(/[^\ufffd]+/g, "").length) {
    return warn("encoding", `${read}. If letters look wrong, save it as UTF-8.`);
  }
  const line = text.slice(0, text.indexOf("\ufffd")).split(/\r\n?|\n/).length;
  const message = `${read}, but seems to be UTF-8 with a damaged character on line ${line}.`;
  warn("encoding", message, { encoding: "utf-8" });
}

/** The report's name for a Unicode form, which gives the order of its bytes. */
function unicodeFormOf(bytes: Buffer): string | undefined {
  // Latin-1, in which any bytes are valid, stands for the code page. The library names no encoding
  // for a text that starts like a binary format, as "BMW" does.
  const found = chardet.detect(bytes, { ...CHOICES, maxBytes: bytes.length, compatNames: false });
  const form = found.encoding ?? "utf-8";
  if (form === "ascii") return "utf-8";
  if (/^utf-(16|32)$/.test(form)) return form + (bytes[0] === 0xff ? "le" : "be");
  return form.startsWith("utf") ? form.replace(/-sig|-(?=[lb]e)/, "") : undefined;
}

function codePageOf({ charset = "", language = "" }: Attempt): string {
  const named = charset.toLowerCase();
  if (!NO_CODE_PAGE.test(named) && iconv.encodingExists(named)) return named;
  if (/8859-1$|latin-?1$/.test(named)) return WESTERN;
  return CODE_PAGES.find(([languages]) => languages.test(language))?.[1] ?? WESTERN;
}

function refuseOtherAlphabet(text: string, encoding: string): Refusal | undefined {
  const count = (letters: RegExp) => text.slice(0, 16_000).match(letters)?.length ?? 0;
  if (encoding !== WESTERN || count(/[À-ÿ]/g) <= Math.max(4, 2 * count(/[a-z]/gi))) return;
  const advice = "Save it as UTF-8, or name its language, such as language=ru.";
  return refuseFormat(`in neither Unicode nor Windows-1252. ${advice}`);
}
