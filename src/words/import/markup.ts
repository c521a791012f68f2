// What people and programs write around a word.

const BREAK = /<\/?(?:br|div|p|li|ul|ol|hr|img)(?:[\s/][^<>]*)?>|\[sound:[^[\]]*\]/gi;
const STYLE = /<\/?(?:a|b|i|u|em|strong|span|font|su[bp])(?:\s[^<>]*)?>/gi;
const BOLD = /\*\*([^*]+)\*\*/g;
const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", "#39": "'", "#x27": "'" }),
);

const BULLET = /[•◦▪▫●○■□‣⁃·☐✓✔➢\uf0b7\uf0a7]\s*|[-–—*+]\s+(?:\[[ x]\]\s+)?/;
const NUMBER = /(?:\d{1,6}(?:\.-|[.)])|\(\d{1,6}\)|\[\d{1,6}\])(?:\s+|(?=[\p{L}"¿¡]))/u;
const LOOSE_NUMBER = /#\d{1,6}[.):]?\s+|\d{1,6}(?::| [-–—])\s+/;
const MARKERS = [BULLET, NUMBER, LOOSE_NUMBER, /[a-z]\)\s+/].map(({ source }) => source);
const MARKER = new RegExp(`^\\s*(?:${MARKERS.join("|")})(?=\\S)`, "u");

// "ranger [qch]", "run (verb)", and a spelling dictionary's "climb/DGS".
const NOTES = /(?<=\S) ?(?:\[[^[\]]*\]|\([^()]*\)$)|(?<=\p{Ll})\/[A-Z\d]+$/gu;

/** Flashcard exports and pasted notes keep some HTML and Markdown in their cells. */
export function withoutMarkup(cell: string): string {
  if (!/[<&*[]/.test(cell)) return cell;
  return cell
    .replace(BREAK, " ")
    .replace(STYLE, "")
    .replace(BOLD, "$1")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity);
}

export function withoutNumbering(text: string): string {
  return text.replace(MARKER, "");
}

export function isNumbered(text: string): boolean {
  return MARKER.test(text.slice(0, 40));
}

export function withoutNotes(text: string): string {
  return /[[(/]/.test(text) ? text.replace(NOTES, "") : text;
}
