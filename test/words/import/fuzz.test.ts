import fc from "fast-check";
import { characters, whyUnplayable } from "../../../src/domain/letters/letters";
import { isRefusal } from "../../../src/domain/refusal";
import { readList } from "../../../src/words/import/read";
import { inEnglish, read } from "./reading";

const RUNS = { seed: 7, numRuns: 1500 };
const PIECES = [
  ...Array.from(',,;\t|""\n\n\n\r  :#[]{}\\_\0é\u0301\u00a0\u3000\ufeff😀'),
  ...[
    "cat",
    "dog",
    "word",
    "hint",
    "topic",
    " - ",
    "1. ",
    "sep=;",
    '"words":',
    '"cat"',
    "o".repeat(70),
  ],
];
const options = fc.record(
  {
    columns: fc.constantFrom("answer", "category,answer", "-,answer,clue"),
    separator: fc.constantFrom("comma", "tab", "space", "dash", "none", "]", "\\", "«"),
    header: fc.boolean(),
    language: fc.constantFrom("tr", "ru", "ja"),
  },
  { requiredKeys: [] },
);
const files = fc.oneof(
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc.json().map((json) => Buffer.from(json)),
  {
    weight: 4,
    arbitrary: fc
      .array(fc.constantFrom(...PIECES), { size: "medium" })
      .map((pieces) => Buffer.from(pieces.join(""))),
  },
);

test("any bytes give a sound list or a refusal", async () => {
  const property = fc.asyncProperty(
    files,
    fc.oneof(fc.constant({}), options),
    async (file, given) => {
      const result = await readList(file, given);
      expect(JSON.stringify(inEnglish(result))).not.toMatch(/\\u00[01]|undefined/);
      if (isRefusal(result)) return;
      const answers = result.entries.map(({ answer }) => answer);
      expect(answers.length).toBeGreaterThan(0);
      expect(new Set(answers).size).toBe(answers.length);
      for (const { answer, category, clue } of result.entries) {
        expect(whyUnplayable(answer)).toBeNull();
        expect(answer).toBe(answer.normalize("NFC").trim());
        expect(Math.max(characters(answer).length, characters(clue ?? "").length)).toBeLessThan(
          201,
        );
        expect([null, ...result.categories]).toContain(category);
      }
    },
  );
  await fc.assert(property, RUNS);
});

test("what a spreadsheet writes comes back as it was", async () => {
  const text = fc.stringMatching(/^[A-Z]{1,4}( ?[A-Z,;|"'#-]){0,6}[A-Z]$/);
  const entries = fc.uniqueArray(fc.record({ answer: text, clue: text }), {
    minLength: 1,
    selector: ({ answer }) => answer,
  });
  const separators = fc.constantFrom(",", ";", "\t", "|");
  const property = fc.asyncProperty(entries, separators, async (written, separator) => {
    const quote = (cell: string) =>
      cell.includes('"') || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const rows = [["Hint", "Word"], ...written.map(({ answer, clue }) => [clue, answer])];
    const list = await read(rows.map((row) => row.map(quote).join(separator)).join("\r\n"));
    expect(list.entries).toEqual(written.map((entry) => ({ ...entry, category: null })));
  });
  await fc.assert(property, { ...RUNS, numRuns: 300 });
});
