import { parseSeparator } from "./options";

/** What Excel (`sep=;`) and Anki (`#separator:tab`) say about a file in its first lines. */
export interface Directives {
  readonly separator?: string;
  readonly html: boolean;
  readonly columnNames?: string;
  /** Anki's own columns, such as a note's tags, counted from 0. */
  readonly bookkeeping: readonly number[];
}

const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", "#39": "'", "#x27": "'" }),
);

export function readDirectives(comments: readonly string[]): Directives {
  const values = (pattern: RegExp) => comments.flatMap((text) => pattern.exec(text)?.[1] ?? []);
  const [separator] = [...values(/^"?sep=(.)/), ...values(/^#separator:\s?(\w+|.)/i)];
  return {
    separator: parseSeparator(separator ?? "") ?? undefined,
    html: values(/^#html:\s?(true)/i).length > 0,
    columnNames: values(/^#columns:(.+)/i)[0],
    bookkeeping: values(/^#(?:guid|notetype|deck|tags) column:\s?(\d+)/i).map((n) => Number(n) - 1),
  };
}

export function withoutHtml(cell: string): string {
  return cell
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity);
}
