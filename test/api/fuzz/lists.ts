import { workbook } from "../../support/workbook";
import { damage, ODD_TEXTS, WORDS } from "./values";

const SIGNATURES = [
  "\xef\xbb\xbf",
  "\xff\xfe",
  "\xfe\xff",
  "PK\x03\x04",
  "%PDF-",
  "{\\rtf1",
  "sep=;\n",
  "#",
];

/** A word list in one of the shapes and encodings that people have, sometimes damaged. */
export function listFile(dice) {
  const cell = () => dice.pick(dice.percent(12) ? ODD_TEXTS : WORDS);
  const width = 1 + dice.below(3);
  const row = () =>
    dice.percent(10) ? dice.several(5, cell) : Array.from({ length: width }, cell);
  const rows = [row(), ...dice.several(20, row)];
  if (dice.percent(20)) rows.unshift(["word", "clue", "category"].slice(0, width));

  const separator = dice.pick([",", ";", "\t", "|", " - ", ": ", " "]);
  const lines = (write) => rows.map(write).join(dice.pick(["\n", "\r\n", "\r"]));
  const text = dice.pick([
    () => lines((cells) => cells.join(separator)),
    () => lines((cells) => cells.map((text) => `"${text}"`).join(separator)),
    () => lines((cells, index) => `${index + 1}. ${cells.join(separator)}`),
    () => lines((cells) => `| ${cells.join(" | ")} |`),
    () => lines(([answer, clue]) => JSON.stringify({ answer, clue })),
    () => JSON.stringify(rows),
    () => JSON.stringify(Object.fromEntries(rows.map(([first, ...rest]) => [first, rest]))),
  ])();

  if (dice.percent(8)) {
    const book = workbook({ Words: rows.map((cells) => cells.slice(0, 8)) });
    return dice.percent(30) ? damage(dice, book) : book;
  }
  let bytes = Buffer.from(text, dice.pick(["utf8", "utf8", "utf8", "latin1", "utf16le"]));
  if (dice.percent(10))
    bytes = Buffer.concat([Buffer.from(dice.pick(SIGNATURES), "latin1"), bytes]);
  return dice.percent(15) ? damage(dice, bytes) : bytes;
}

export function asMultipart(dice, file) {
  const name = dice.pick(dice.percent(30) ? ODD_TEXTS : WORDS);
  const field = dice.pick(["name", "language", "columns", "separator", "header", "sheet", "other"]);
  const start =
    `--cut\r\nContent-Disposition: form-data; name="${field}"\r\n\r\n${dice.pick(["", "", "", name])}\r\n` +
    `--cut\r\nContent-Disposition: form-data; name="file"; filename="${name}"\r\n\r\n`;
  return Buffer.concat([Buffer.from(start), file, Buffer.from("\r\n--cut--\r\n")]);
}
