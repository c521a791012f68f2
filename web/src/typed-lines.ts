const BULLET = /^(\d{1,3}[.)]\s|\d{1,3}\t|[-*•]\s)\s*/;

/**
 * The items of a pasted list, without its numbers, bullets and blank lines. A single line is split
 * at its commas, unless `keepsWhole` finds something in it.
 */
export function linesOf(text: string, keepsWhole?: RegExp): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  const isOneLine = lines.length === 1 && !keepsWhole?.test(text);
  return (isOneLine ? text.split(/[,;]/) : lines)
    .map((line) => line.trim().replace(BULLET, ""))
    .filter(Boolean);
}
