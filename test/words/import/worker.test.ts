import { importList } from "../../../src/words/import";
import { workbook } from "../../support/workbook";
import { inEnglish } from "./reading";

const CAT = Buffer.from("word,hint\ncat,purrs\n");
const READ = { count: 1, batches: [expect.stringContaining("CAT")] };

afterEach(() => jest.restoreAllMocks());

test("a file that needs too much memory is refused, and the next is read", async () => {
  // One cell in the far corner makes a sheet of 16,384 columns by 100,000 rows.
  const corner = '<row r="100000"><c r="XFD100000" t="inlineStr"><is><t>ox</t></is></c></row>';
  const sheet = `<worksheet><sheetData>${corner}</sheetData></worksheet>`;
  expect(inEnglish(await importList(workbook({ Vast: [] }, { "xl/s0.xml": sheet }), {}))).toEqual({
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
