import { strToU8, zipSync } from "fflate";
import { read, refusalOf, summary } from "./reading";

const WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
const line = (text, style?) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}${run(text)}</w:p>`;
const cell = (text) =>
  `<w:tc>${text
    .split("\n")
    .map((one) => line(one))
    .join("")}</w:tc>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;

function document(...blocks: string[]) {
  const xml = `<w:document xmlns:w="${WORD}"><w:body>${blocks.join("")}</w:body></w:document>`;
  return Buffer.from(zipSync({ "word/document.xml": strToU8(xml) }, { level: 1 }));
}

test.each([
  ["words in several runs", [`<w:p>${run("c")}${run("at")}</w:p>`, line("dog")], "CAT / DOG"],
  ["a line break", [`<w:p>${run("cat")}<w:r><w:br/></w:r>${run("dog")}</w:p>`], "CAT / DOG"],
  [
    "dashes",
    [line("cat – a pet that purrs"), line("dog – a pet that barks")],
    "CAT (a pet that purrs) / DOG (a pet that barks)",
  ],
  ["a title", [line("Animals", "Title"), line("cat"), line("dog")], "CAT / DOG"],
  ["one heading", [line("Animals", "Heading1"), line("cat"), line("dog")], "CAT / DOG"],
  [
    "headings",
    [line("Pets", "Heading1"), line("cat"), line("Trees", "Heading1"), line("oak")],
    "CAT [Pets] / OAK [Trees]",
  ],
  [
    "a table",
    [line("Learn these"), table(["Word", "Hint"], ["cat", 'says\n"purr", softly'])],
    'CAT (says "purr", softly)',
  ],
  ["a table that only makes columns", [table(["cat\ndog", "fox\nhen"])], "CAT / DOG / FOX / HEN"],
  [
    "a tracked deletion",
    [line("cat"), `<w:p><w:del><w:r><w:delText>ox</w:delText></w:r></w:del>${run("dog")}</w:p>`],
    "CAT / DOG",
  ],
])("a Word document with %s is read, with no doubt", async (_, blocks, expected) => {
  const list = await read(document(...blocks));
  expect([summary(list), list.readAs.encoding, list.doubts]).toEqual([expected, "docx", []]);
});

test("a remark under its table is named as unlike the entries", async () => {
  const words = table(["Word", "Hint"], ["cat", "it purrs"], ["dog", "it barks"]);
  expect((await read(document(words, line("Test on Friday")))).doubts).toMatchObject([
    { code: "odd-entry", message: expect.stringContaining("TEST ON FRIDAY") },
  ]);
});

test("one that is broken, or over 50 MB unpacked, is refused as that", async () => {
  expect((await refusalOf(document(line("cat")).subarray(0, 90))).detail).toMatch(/damaged/);
  expect(await refusalOf(document(" ".repeat(50 * 2 ** 20)))).toEqual({
    refused: "too-large",
    detail: expect.stringContaining("50 MB"),
  });
});
