import type { Unzipped } from "fflate";
import { repack, tabbed } from "./zip";

/** What Parlor reads of the tree that mammoth hands to `transformDocument`. */
interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly numbering?: object | null;
}

/** A Word document as plain text: a line for each paragraph, and for each row of a table. */
export async function readWordDocument(parts: Unzipped): Promise<string> {
  const { default: mammoth } = await import("mammoth");
  let blocks: readonly Element[] = [];
  const transformDocument = (document: Element) => {
    blocks = document.children ?? [];
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml(
    { buffer: Buffer.from(repack(parts)) },
    { transformDocument, includeEmbeddedStyleMap: false },
  );
  // Several headings are categories, and a single one is the title.
  const headingMark =
    blocks.filter((block) => /^heading/i.test(styleOf(block))).length > 1 ? "##" : "#";

  function linesOf(block: Element): string[] {
    const rows = block.children ?? [];
    if (block.type === "table" && rows.length > 1) {
      return rows.map(({ children = [] }) => tabbed(children.map((cell) => textOf(cell).trim())));
    }
    // A table of one row only sets its paragraphs side by side.
    if (block.type !== "paragraph") return rows.flatMap(linesOf);
    const text = textOf(block).trim();
    if (text === "") return [text];
    if (/^heading/i.test(styleOf(block))) return [`${headingMark} ${text}`];
    if (/^(sub)?title/i.test(styleOf(block))) return [`// ${text}`];
    return [block.numbering ? `• ${text}` : text];
  }
  return blocks.flatMap(linesOf).join("\n");
}

// Word names its own styles in English, whatever the language of its menus.
function styleOf({ type, styleName, styleId }: Element): string {
  return type === "paragraph" ? (styleName ?? styleId ?? "") : "";
}

function textOf({ type, value, children = [] }: Element): string {
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  return value ?? children.map(textOf).join("") + (type === "paragraph" ? "\n" : "");
}
