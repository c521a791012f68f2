import { clean } from "../entry";
import { hasLetter } from "../likeness";
import { withoutNumbering } from "../markup";

const EMAIL = /[<([]?(?:mailto:)?[^\s@<>()[\],;"|]{0,64}@[^\s<>()[\],;"|]+[>)\]]?/g;
const ID_BESIDE_NAME = /^([A-Z]{0,2}\d{4,})[\s:–-]+(?=\p{L})|\s[(#–\s-]*([A-Z]{0,2}\d{4,})\)?$/u;
const LOOSE_ENDS = /^[\s,;:|–—-]+|(?<![\s,;:|–—-])[\s,;:|–—-]+$/g;
const QUOTED = /^["']([^"]+)["']$/;

/** A cell's name, with no numbering or e-mail address, and the id that was typed beside it. */
export function nameIn(cell = ""): { name: string; id?: string } {
  const text = withoutNumbering(clean(cell).replace(EMAIL, "").trim()).replace(QUOTED, "$1");
  const [, before, after] = ID_BESIDE_NAME.exec(text) ?? [];
  const name = text
    .replace(ID_BESIDE_NAME, "")
    .replace(/[\p{Cc}\p{Cs}]/gu, "")
    .replace(LOOSE_ENDS, "")
    .replace(/ +/g, " ");
  return { name: hasLetter(name) ? name : "", id: before ?? after };
}

export function looksLikeName(cell: string): boolean {
  const { name } = nameIn(cell);
  return name !== "" && !/\d/.test(name);
}

/** An id without what a spreadsheet adds to a number: "204,110" and "204110.0" are 204110. */
export function idIn(cell = ""): string {
  const text = clean(cell).replace(/^(\d+)[.,]0$/, "$1");
  return /^\d{1,3}([,. ]\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text;
}

/** A code such as 204110 or S-17: neither a date, an address, nor a place in the list. */
export function looksLikeId(cell: string): boolean {
  return /^(?=.*\d\d)(?!\d{1,3}$|\d+([-/.])\d+\1\d+$)\w[\w-]+$/.test(idIn(cell));
}

export function hasEmail(cell: string): boolean {
  return cell.includes("@");
}
