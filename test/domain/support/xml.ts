export interface XmlElement {
  readonly name: string;
  readonly attributes: Record<string, string>;
  text: string;
}

const TEXT = /(?:[^<>&]|&(?:#\d+|amp|lt|gt|quot);)/.source;
const ATTRIBUTE = new RegExp(` ([\\w-]+)="((?:(?!")${TEXT})*)"`, "g");
const TOKEN = new RegExp(
  `</(?<closed>\\w+)>|<(?<name>\\w+)(?<list>(?:${ATTRIBUTE.source})*)(?<empty>/?)>|(?<text>${TEXT}+)`,
  "gy",
);
const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"' };
const ILLEGAL = /(?![\t\n\r\u007f-\u009f])[\p{Cc}\p{Cs}\ufffe\uffff]/u;

const decode = (text: string) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => NAMED[name] ?? String.fromCodePoint(code));

/** A document's elements in order. Throws unless it is well-formed and has only elements and text. */
export function parseXml(document: string): XmlElement[] {
  if (ILLEGAL.test(document)) throw new Error("A character is illegal in XML");
  const elements: XmlElement[] = [];
  const open: XmlElement[] = [];
  let read = 0;
  for (const token of document.matchAll(TOKEN)) {
    const { closed, name, list, empty, text } = token.groups;
    if (read > 0 && open.length === 0) throw new Error("Something follows the root");
    read += token[0].length;
    if (text) open.at(-1).text += decode(text);
    if (closed && open.pop().name !== closed) throw new Error(`</${closed}> closes nothing`);
    if (!name) continue;
    const pairs = [...list.matchAll(ATTRIBUTE)].map(([, key, value]) => [key, decode(value)]);
    elements.push({ name, attributes: Object.fromEntries(pairs), text: "" });
    if (!empty) open.push(elements.at(-1));
  }
  if (read < document.length || open.length > 0) throw new Error(`Malformed XML at ${read}`);
  return elements;
}

export function textsOf(document: string, name = "text"): string[] {
  return parseXml(document)
    .filter((element) => element.name === name)
    .map((element) => element.text);
}

export const descriptionOf = (document: string) => textsOf(document, "desc")[0];

/** The characters that stand alone, as on tiles, in the order in which they are drawn. */
export const tilesOf = (document: string) =>
  textsOf(document)
    .filter((text) => [...text].length === 1)
    .join("");
