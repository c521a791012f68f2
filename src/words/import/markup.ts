const BREAK = /<\/?(?:br|div|p|li|ul|ol|hr|img)(?:[\s/][^<>]*)?>|\[sound:[^[\]]*\]/gi;
const STYLE = /<\/?(?:a|b|i|u|em|strong|span|font|su[bp])(?:\s[^<>]*)?>/gi;
const BOLD = /\*\*([^*]+)\*\*/g;
const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", "#39": "'", "#x27": "'" }),
);
const PREAMBLE = /^(?:\s*(?:```|\/\/|#).*[\r\n]){1,20}/;
const PREAMBLE_LENGTH = 2000;

/** Flashcard exports and pasted notes keep some HTML and Markdown in their cells. */
export function withoutMarkup(cell: string): string {
  if (!/[<&*[]/.test(cell)) return cell;
  return cell
    .replace(BREAK, " ")
    .replace(STYLE, "")
    .replace(BOLD, "$1")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity);
}

/** Blanks the comments and the code fence around a document, and keeps its line numbers. */
export function withoutWrapping(text: string): string {
  const preamble = PREAMBLE.exec(text.slice(0, PREAMBLE_LENGTH))?.[0] ?? "";
  const body = text.slice(preamble.length).trimEnd();
  return preamble.replace(/[^\r\n]/g, "") + (body.endsWith("```") ? body.slice(0, -3) : body);
}
