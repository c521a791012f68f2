import { withoutBidi } from "../../domain/letters/letters";

const MARKUP = Symbol("markup");

/** Only `element` can make one, so a plain string is always treated as text. */
export interface Element {
  readonly [MARKUP]: string;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;
export type Content = Element | string | null | readonly Content[];

type Tag = "svg" | "title" | "desc" | "g" | "rect" | "circle" | "path" | "text";

const ILLEGAL_IN_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function element(tag: Tag, attributes: Attributes, ...content: Content[]): Element {
  const opening = tag + Object.entries(attributes).map(writeAttribute).join("");
  const inside = serialize(content);
  return { [MARKUP]: inside === "" ? `<${opening}/>` : `<${opening}>${inside}</${tag}>` };
}

export function serialize(content: Content): string {
  if (content === null) return "";
  if (typeof content === "string") return escape(content);
  return MARKUP in content ? content[MARKUP] : content.map(serialize).join("");
}

/** Two decimal places are finer than any screen. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function writeAttribute([name, value]: [string, Attributes[string]]): string {
  if (value === undefined) return "";
  return ` ${name}="${typeof value === "number" ? rounded(value) : escape(value)}"`;
}

function escape(text: string): string {
  return withoutBidi(text)
    .replace(ILLEGAL_IN_XML, "")
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
