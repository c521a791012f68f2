import { linesOf } from "../typed-lines";
import { listOf, say } from "../wording";

// A colon between two digits, as in "10:30", starts no clue.
const WITH_CLUE = /^((?:\d:(?=\d)|(?!\d:\d).)+?)\s*(?:\t|:| [-–—=] )\s*(.*)$/;

/** Puzzles as people type or paste them: one on each line, with any clue after a colon or a tab. */
export function puzzlesIn(text: string): { answer: string; clue?: string }[] {
  const typed = linesOf(text, /[:\t]/).map((line) => {
    const [, answer = line, clue] = WITH_CLUE.exec(line) ?? [];
    return { answer, clue: clue || undefined };
  });
  // A word typed twice is set once, with the first clue that it was given.
  const puzzles = new Map<string, (typeof typed)[number]>();
  for (const puzzle of typed) {
    const word = puzzle.answer.normalize().toLowerCase();
    const first = puzzles.get(word) ?? puzzle;
    puzzles.set(word, { ...first, clue: first.clue ?? puzzle.clue });
  }
  return [...puzzles.values()];
}

/** Says how the text was read, so that a slip shows before anyone plays. */
export function puzzlesNote(text: string): string {
  const puzzles = puzzlesIn(text);
  if (puzzles.length === 0) return say("options.one-on-each-line");
  const shown = puzzles.slice(0, 12).map(({ answer }) => say("options.quoted", { answer }));
  const clues = puzzles.filter(({ clue }) => clue).length;
  const more = puzzles.length > shown.length ? "…" : "";
  return say("options.read-as", { count: puzzles.length, clues, answers: listOf(shown) + more });
}
