import { importList, weightOf } from "../../../src/words/import";
import { workbook } from "../../support/workbook";
import { inEnglish } from "./reading";

const CAT = Buffer.from("word,hint\ncat,purrs\n");
const READ = { count: 1, batches: [expect.stringContaining("CAT")] };

afterEach(() => jest.restoreAllMocks());

test("blank rows and a cell in the far corner cost a workbook nothing", async () => {
  const cell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const words = ["cat", "dog", "fox"].map(
    (word, at) => `<row r="${at + 1}">${cell(`A${at + 1}`, word)}</row>`,
  );
  const blanks = Array.from(
    { length: 1000 },
    (_, at) => `<row r="${at + 9}"><c r="A${at + 9}" s="0"/></row>`,
  );
  const corner = `<row r="1048576">${cell("XFD1048576", "stray")}</row>`;
  const sheet = `<worksheet><sheetData>${[...words, ...blanks, corner].join("")}</sheetData></worksheet>`;
  const list = await importList(workbook({ Vast: [] }, { "xl/s0.xml": sheet }), {});
  expect(list).toMatchObject({ count: 3, skipped: [{ line: 1048576, text: "stray" }] });
});

test("a small archive is weighed by what it holds", () => {
  const file = workbook({ Blank: [] }, { "xl/styles.xml": " ".repeat(8_000_000) });
  expect([file.length < 100_000, weightOf(file) > 1_000_000]).toEqual([true, true]);
});

test("a file that needs too much memory is refused, and the next is read", async () => {
  const nested = Buffer.from(`[${"[[[[[[]]]]]],".repeat(400_000)}0]`);
  expect(inEnglish(await importList(nested, {}))).toEqual({
    refused: "too-large",
    detail: expect.stringContaining("memory"),
  });
  expect(await importList(CAT, {})).toMatchObject(READ);
});

test("a file that takes too long is refused, and the next is read", async () => {
  const clock = new AbortController();
  jest.spyOn(AbortSignal, "timeout").mockReturnValueOnce(clock.signal);
  const reading = importList(CAT, {});
  clock.abort();
  expect(inEnglish(await reading)).toEqual({
    refused: "too-large",
    detail: expect.stringContaining("seconds"),
  });
  expect(await importList(CAT, {})).toMatchObject(READ);
});
