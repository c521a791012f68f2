import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { message } from "../../../domain/message";
import { refuseField } from "../../../domain/refusal";
import type { Warn } from "../doubts";
import { isGarbled } from "../likeness";
import type { ImportOptions } from "../options";
import { refuseText } from "./unsupported";

const WESTERN = "windows-1252";
const UNICODE = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split(" ");
// A few words can't tell one Latin code page from another, so Windows-1252 stands for them all.
const OTHER_SCRIPTS = "cp1251 cp1253 cp1255 cp1256 cp874 shift_jis euc-kr big5 gbk".split(" ");
const CANDIDATES = [...UNICODE, "ascii", WESTERN, ...OTHER_SCRIPTS];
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

/** The text, in the named encoding, or else in Unicode, or else in the language's code page. */
export function decode(bytes: Buffer, options: ImportOptions, warn: Warn) {
  const named = options.encoding?.toLowerCase();
  const found = named ?? detect(bytes);
  const isGuess = named === undefined && !found.startsWith("utf");
  const encoding = isGuess ? codePageOf(options) : found;
  if (NOT_TEXT.test(encoding.replace(/[\W_]/g, "")) || !iconv.encodingExists(encoding)) {
    return refuseField("/query/encoding", message("import.bad-encoding"));
  }
  // Half a UTF-16 character would vanish, and leave a word that looks whole.
  const cutShort = encoding.startsWith("utf-16") && bytes.length % 2 === 1 ? "\ufffd" : "";
  const text = iconv.decode(bytes, encoding).replace(PADDING, "") + cutShort;
  if (isGuess && isGarbled(text)) {
    warn("encoding", message("doubt.damaged-utf-8", { encoding }), { encoding: "utf-8" });
  } else if (isGuess) {
    const retry = encoding === WESTERN && found !== WESTERN ? { encoding: found } : undefined;
    warn("encoding", message("doubt.code-page", { encoding }), retry);
  }
  return refuseText(text, encoding === WESTERN) ?? { text, encoding };
}

/** The library's verdict, under the name that the report gives it. */
function detect(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    maxBytes: bytes.length,
    noMatchEncoding: WESTERN,
  });
  // It names no encoding for a text that starts like a binary format, as "BMW" does.
  const name = (encoding ?? "utf-8").toLowerCase().replace("ascii", "utf-8");
  if (/^utf-(16|32)$/.test(name)) return name + (bytes[0] === 0xff ? "le" : "be");
  return name.replace(/-sig|-(?=[lb]e)/, "");
}

function codePageOf({ charset = "", language = "" }: ImportOptions): string {
  const named = charset.toLowerCase();
  if (!NO_CODE_PAGE.test(named) && iconv.encodingExists(named)) return named;
  if (/8859-1$|latin-?1$/.test(named)) return WESTERN;
  return CODE_PAGES.find(([languages]) => languages.test(language))?.[1] ?? WESTERN;
}
