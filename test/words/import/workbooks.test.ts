import { strToU8, zipSync } from "fflate";
import { workbook } from "../../support/workbook";
import { read, refusalOf, summary } from "./reading";

const PETS = [
  ["Word", "Hint"],
  ["cat", 'says "purr",\nsoftly'],
  [1984, "a year"],
  ["dog", "barks"],
];
const OLD_CONTAINER = Buffer.from("d0cf11e0a1b11ae1", "hex");

test("a sheet is read like any table, and its rows keep their numbers", async () => {
  const list = await read(workbook({ Pets: [["Week 3 spelling"], [], ...PETS] }));
  expect(summary(list)).toBe('CAT (says "purr", softly) / DOG (barks)');
  expect(list).toMatchObject({ skipped: [{ line: 5 }], doubts: [], readAs: { encoding: "xlsx" } });
  expect(list.rows[0]).toEqual(["Word", "Hint"]);
});

test("a comma in a cell never makes a column", async () => {
  const list = await read(workbook({ One: [["yes,no"], ["up,down"]] }));
  expect(summary(list)).toBe("YES,NO / UP,DOWN");
});

test("the first sheet with entries is read, and the next is offered", async () => {
  const file = workbook({
    Cover: [["Exported from school"], ["Printed on 3 May"]],
    Blank: [],
    Marks: [[1, 2]],
    Pets: PETS,
    Trees: [["oak"], ["elm"]],
  });
  const { entries, doubts } = await read(file);
  expect(entries[0].answer).toBe("CAT");
  expect(doubts).toMatchObject([{ code: "sheet", retry: { sheet: "Trees" } }]);
  expect(summary(await read(file, { sheet: "trees" }))).toBe("OAK / ELM");
  expect(await refusalOf(file, { sheet: "Fish" })).toMatchObject({
    errors: [{ path: "/query/sheet", message: expect.stringContaining("Pets, Trees") }],
  });
});

test("a hidden sheet is passed over, unless it is asked for", async () => {
  const file = workbook({ Hidden: [["oak"], ["elm"]], Pets: PETS });
  const list = await read(file);
  expect([list.entries[0].answer, list.doubts]).toEqual(["CAT", []]);
  expect(summary(await read(file, { sheet: "Hidden" }))).toBe("OAK / ELM");
});

test("a word that Excel made TRUE raises a doubt, and a column of ticks doesn't", async () => {
  const french = await read(workbook({ One: [["chien"], [true], ["maison"]] }), { language: "fr" });
  expect(french.doubts).toMatchObject([
    { code: "true-false", message: expect.stringContaining("vrai") },
  ]);
  const ticked = await read(
    workbook({
      One: [
        ["Word", "Level"],
        ["cat", true],
      ],
    }),
  );
  expect(ticked.doubts).toEqual([]);
});

test("cells keep their places, however many there are", async () => {
  const rows = Array.from({ length: 40 }, (_, at) => ["", `w${at}`, at % 3 ? `clue ${at}` : ""]);
  const { entries } = await read(workbook({ One: [["", "Word", "Hint"], ...rows] }));
  expect(entries).toEqual(
    rows.map(([, word, clue]) => ({
      answer: word.toUpperCase(),
      category: null,
      clue: clue || null,
    })),
  );
});

test.each([
  ["cut short", () => workbook({ Pets: PETS }).subarray(0, 300), /damaged/],
  ["broken inside", () => workbook({ Pets: PETS }, { "xl/s0.xml": "<a><b></a" }), /damaged/],
  [
    "locked",
    () => Buffer.concat([OLD_CONTAINER, Buffer.from("EncryptedPackage", "utf16le")]),
    /password/,
  ],
  ["in the old form", () => OLD_CONTAINER, /old \.xls/],
  ["really an archive", () => Buffer.from(zipSync({ "a.txt": strToU8("cat") })), /zip archive/],
  ["only a header", () => workbook({ Pets: PETS.slice(0, 1) }), /no words/],
  ["empty", () => workbook({ Blank: [] }), /no words/],
])("a workbook that is %s is refused as that", async (_, file, cause) => {
  const detail = expect.stringMatching(cause);
  expect(await refusalOf(file())).toMatchObject({ refused: "unreadable-list", detail });
});

test("a workbook that is over 50 MB unpacked is too large", async () => {
  const file = workbook({ Pets: PETS }, { "xl/styles.xml": " ".repeat(50 * 2 ** 20) });
  const detail = expect.stringContaining("50 MB");
  expect(await refusalOf(file)).toEqual({ refused: "too-large", detail });
});
