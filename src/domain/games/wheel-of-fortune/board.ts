import { characters } from "../../letters/letters";

export const ROW_WIDTHS: readonly number[] = [12, 14, 14, 12];

const widthOf = (text: string) => characters(text).length;

function wrap(text: string, firstRow: number): string[] | null {
  const words = text.split(" ");
  const rows = ROW_WIDTHS.map((width, index) => {
    let row = "";
    while (index >= firstRow && words[0] !== undefined) {
      const longer = row === "" ? words[0] : `${row} ${words[0]}`;
      if (widthOf(longer) > width) break;
      row = longer;
      words.shift();
    }
    return row;
  });
  return words.length === 0 ? rows : null;
}

export function fitsBoard(answer: string): boolean {
  return wrap(answer, 0) !== null;
}

/** Each row is centred and padded with spaces to its width. A short puzzle keeps to the middle. */
export function layOut(pattern: string): string[] {
  const lowered = wrap(pattern, 1);
  const rows = lowered?.at(-1) === "" ? lowered : wrap(pattern, 0);
  return ROW_WIDTHS.map((width, index) => {
    const row = rows?.[index] ?? "";
    const spare = width - widthOf(row);
    return " ".repeat(Math.floor(spare / 2)) + row + " ".repeat(Math.ceil(spare / 2));
  });
}
