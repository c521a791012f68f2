import { sample, share, type Line } from "./table";

const BULLET = /[•◦▪▫●○■□‣⁃·☐✓✔➢\uf0b7\uf0a7]\s*|[-–—*+]\s+(?:\[[ x]\]\s+)?/;
const NUMBER = /(?:\d{1,6}(?:\.-|[.)])|\(\d{1,6}\)|\[\d{1,6}\])(?:\s+|(?=[\p{L}"¿¡]))/u;
const LOOSE_NUMBER = /#\d{1,6}[.):]?\s+|\d{1,6}(?::| [-–—])\s+/;
const MARKER = new RegExp(
  `^\\s*(?:${BULLET.source}|${NUMBER.source}|${LOOSE_NUMBER.source}|[a-z]\\)\\s+)(?=\\S)`,
  "u",
);
// "101 Dalmatians" and "E. coli" start like these, so they count only in a list that counts up.
const COUNTER = /^\s*(?:(\d{1,6})|([a-z])\.) +(?=\S)/i;

export function withoutNumbering(text: string): string {
  return text.replace(MARKER, "");
}

export function isNumbered(text: string): boolean {
  return MARKER.test(text.slice(0, 40));
}

export function withoutCounter(text: string): string {
  return text.replace(COUNTER, "");
}

export function countsUp(lines: readonly Line[]): boolean {
  const counts = sample(lines).map(({ text }) => {
    const [, number, letter] = COUNTER.exec(text.slice(0, 40)) ?? [];
    return letter?.charCodeAt(0) ?? Number(number);
  });
  const steps = counts.slice(1).map((count, index) => count - (counts[index] ?? NaN));
  return share(steps, (step) => step === 1) > 0.6;
}
