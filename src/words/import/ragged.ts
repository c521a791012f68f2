import type { Work } from "../../domain/work";
import { MAX_COLUMNS } from "./limits";
import { isTight, outsideQuotes, TABLE_SEPARATORS } from "./separator";
import { mapRows, sample, share, widthOf, type Row } from "./table";

const PUNCTUATION = [",", ";"];

/** Puts back together the cells that a separator split where it was only punctuation. */
export function* mendRows(
  rows: readonly Row[],
  separator: string,
  knownWidth: number | undefined,
): Work<readonly Row[]> {
  const seen = sample(rows);
  const texts = seen.map((row) => outsideQuotes(row.text));
  if (isTight(texts, separator) || separator === "\t" || separator === "|") {
    if (!PUNCTUATION.includes(separator)) return rows;
    const width = knownWidth ?? Math.max(2, commonest(seen.map((row) => unspaced(row).length)));
    return yield* mapRows(rows, (row) => {
      if (widthOf(row) <= width || row.text.includes('"')) return row;
      return { ...row, cells: unspaced(row).map((parts) => parts.join(separator)) };
    });
  }
  // In a typed list, such as "cat: a pet: it purrs", the last column takes the rest of the line.
  const usual = commonest(seen.map(widthOf));
  const even = share(seen, (row) => widthOf(row) === usual) >= 0.9;
  const width =
    knownWidth ?? (even && TABLE_SEPARATORS.concat(" - ").includes(separator) ? usual : 2);
  return yield* mapRows(rows, (row) => joinFrom(row, Math.max(2, width) - 1, separator));
}

/** Marks the rows that have cells beyond the header, unless those can be the end of a clue. */
export function fitRow(row: Row, width: number, endsInClue: boolean, separator: string): Row {
  if (widthOf(row) <= width) return row;
  if (endsInClue) return joinFrom(row, width - 1, separator);
  return { ...row, fault: "it has more cells than the header" };
}

function joinFrom(row: Row, index: number, separator: string): Row {
  const width = widthOf(row);
  if (width <= index + 1) return row;
  if (width > MAX_COLUMNS) return { ...row, fault: "it has too many cells" };
  const rest = row.cells.slice(index, width).join(separator);
  return { ...row, cells: [...row.cells.slice(0, index), rest] };
}

/** The cells, with each that starts with a space grouped with the one before it. */
function unspaced(row: Row): string[][] {
  const groups: string[][] = [];
  for (const cell of row.cells.slice(0, widthOf(row))) {
    const last = groups.at(-1);
    if (last && /^ \S/.test(cell)) last.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

function commonest(widths: readonly number[]): number {
  const count = (width: number) => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => count(b) - count(a) || a - b)[0] ?? 0;
}
