import fc from "fast-check";
import iconv from "iconv-lite";
import { readRoster } from "../../../src/words/import/roster/read";
import { workbook } from "../../support/workbook";
import { inEnglish } from "./reading";

const read = async (file, options = {}) => inEnglish(await readRoster(Buffer.from(file), options));
const summary = ({ members, detail }) =>
  members
    ?.map(({ name, externalId }) => (externalId ? `${name} #${externalId}` : name))
    .join(" / ") ?? detail;

const CLEAN = {
  "Ana Ruiz / Bo Li / Zoë Dunn": {
    lines: "Ana Ruiz\r\n\r\n Bo  Li\nZoë Dunn\n",
    numbering: "1.Ana Ruiz\n2) Bo Li\n• Zoë Dunn",
    "a column of numbering": "No.\tName\n1\tAna Ruiz\n2\tBo Li\n3\tZoë Dunn",
    "one line": "Ana Ruiz, Bo Li, Zoë Dunn",
    "an address line": "Ana Ruiz <a@example.org>, Bo Li <b@example.org>, Zoë Dunn <z@example.org>",
    "addresses beside names":
      "Ana Ruiz (a@example.org)\nBo Li - b@example.org\nZoë Dunn z@example.org",
    "a class on every row": "Ana Ruiz\t4B\nBo Li\t4A\nZoë Dunn\t4C",
    "a gradebook":
      "Last Name,First Name,Email Address,Test\nDate,,,1 May\nPoints,,,5\nRuiz,Ana,a@example.org,4\nLi,Bo,b@example.org,5\nDunn,Zoë,z@example.org,3",
    "a German header": "Name;Vorname;Klasse\nRuiz;Ana;4b\nLi;Bo;4b\nDunn;Zoë;4b",
    "a Spanish header": "Nombre;Apellidos\nAna;Ruiz\nBo;Li\nZoë;Dunn",
    "parents' names":
      "Parent name,Pupil's name\nEva Ruiz,Ana Ruiz\nJin Li,Bo Li\nTom Dunn,Zoë Dunn",
    "a workbook with a title": workbook({
      Class: [
        ["Class 4B"],
        [],
        ["Surname", "Forename"],
        ["Ruiz", "Ana"],
        ["Li", "Bo"],
        ["Dunn", "Zoë"],
      ],
    }),
    "UTF-16": iconv.encode("Ana Ruiz\nBo Li\nZoë Dunn", "utf-16le", { addBOM: true }),
    JSON: '["Ana Ruiz", "Bo Li", "Zoë Dunn"]',
  },
  "Ruiz, Ana / Li, Bo": {
    lines: "Ruiz, Ana\nLi, Bo",
    "one line": "Ruiz, Ana; Li, Bo",
    "an address line": '"Ruiz, Ana" <a@example.org>; "Li, Bo" <b@example.org>',
    "a gradebook":
      'Student,Section\n  Points Possible,\n"Ruiz, Ana",4B\n"Li, Bo",4B\n"Student, Test",4B',
    "a workbook": workbook({ Class: [["Ruiz, Ana"], ["Li, Bo"]] }),
  },
  "Ana Ruiz #5001 / Bo Li #5002": {
    "a column of ids": "5001\tAna Ruiz\n5002\tBo Li",
    "ids formatted as numbers": "5,001\tAna Ruiz\n5002.0\tBo Li",
    "a stray tab in a CSV": "ID,Name\n5001,Ana\tRuiz\n5002,Bo Li",
    "ids typed before names": "5001 Ana Ruiz\n5002 Bo Li",
    "ids typed after names": "Ana Ruiz, 5001\nBo Li, 5002",
    "an export with staff":
      "sourcedId,role,givenName,familyName\n9,teacher,Eva,Holm\n5001,student,Ana,Ruiz\n5002,student,Bo,Li",
    "a pupil in two sections":
      "Student ID,Student,Section\n5001,Ana Ruiz,A\n5002,Bo Li,A\n5001,Ana Ruiz,B",
  },
  "Ana #5001 / Bo / Zoë #5003": { "a missing id": "5001,Ana\n,Bo\n5003,Zoë" },
  "Ana / Nom / Ana": { "names that repeat, or could be a header": "Ana\nNom\nAna" },
  "王芳 / 李明": { "Chinese commas": "王芳，李明" },
  "Player 1 / Player 2": { "names with numbers": "Player 1\nPlayer 2" },
};

describe.each(Object.entries(CLEAN))("%s", (expected, files) => {
  test.each(Object.entries(files))(
    "from %s, with no doubt, and again by its columns",
    async (_, file) => {
      const roster = await read(file);
      expect([summary(roster), roster.doubts]).toEqual([expected, []]);
      expect(summary(await read(file, { columns: roster.columns.join() }))).toBe(expected);
    },
  );
});

test.each([
  ["Ruiz\tAna\nLi\tBo", "Ruiz Ana / Li Bo", "column-order", "Ana Ruiz / Bo Li"],
  ["Ruiz, Ana", "Ruiz, Ana", "separator", "Ruiz / Ana"],
  ["Ana Ruiz, Bo Li", "Ana Ruiz / Bo Li", "separator", "Ana Ruiz, Bo Li"],
  ["Class 4B\nAna\nBo", "Ana / Bo", "title", "Class 4B / Ana / Bo"],
  [
    "Autumn term\nRuiz, Ana\nLi, Bo",
    "Ruiz, Ana / Li, Bo",
    "title",
    "Autumn term / Ruiz, Ana / Li, Bo",
  ],
  ["Oppilas,Posti\nAna,a@example.org", "Ana", "header", "Oppilas / Ana"],
])("%j is %s, with the doubt %s, whose retry gives %s", async (file, expected, code, other) => {
  const roster = await read(file);
  expect([summary(roster), roster.doubts[0].code]).toEqual([expected, code]);
  const { retry } = roster.doubts[0];
  expect(
    summary(await read(file, { ...retry, header: retry.header && retry.header === "true" })),
  ).toBe(other);
});

test.each([
  ["ID,Name\n7,Ana\n7,Bo", "Ana / Bo", "shared-id"],
  ["Name,Email\nPisteet,\nAna,a@example.org", "Pisteet / Ana", "odd-entry"],
  ["Ana\nb@example.org\nZoë", "Ana / Zoë", "no-name"],
  ["Ana\nBo\nTotal: 2", "Ana / Bo / Total: 2", "odd-entry"],
  [`Ana\n${"o".repeat(41)}`, `Ana / ${"o".repeat(40)}`, "long-name"],
])("%j is %s, with the doubt %s", async (file, expected, code) => {
  const roster = await read(file);
  expect([summary(roster), roster.doubts]).toMatchObject([expected, [{ code }]]);
});

test.each([
  ["a@example.org\nb@example.org", {}, "unreadable-list", /addresses but no names/],
  ["ID,SIS User ID\n71,S1", {}, "unreadable-list", /no names/],
  ["Name,Email\n", {}, "unreadable-list", /no names/],
  ["Ana\n".repeat(501), {}, "limit-reached", /500 names/],
  ["Ana", { columns: "id" }, "invalid-request", /name, first or last/],
  ["Ana", { columns: "answer" }, "invalid-request", /name, first, last, id or -/],
])("a roster is refused with its cause (%#)", async (file, options, refused, cause) => {
  expect(await read(file, options)).toMatchObject({
    refused,
    detail: expect.stringMatching(cause),
  });
});

test("any text gives names that can be added as they are, or a refusal", async () => {
  const pieces = [
    ...',;\t"\n\n  <>()\0\u200b',
    "Ana",
    "Li",
    "Name",
    "ID",
    "5001",
    "a@example.org",
    "o".repeat(30),
  ];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...pieces), { size: "medium" }),
    async (text) => {
      for (const { name, externalId } of (await read(text.join(""))).members ?? []) {
        expect(name).toMatch(/^\P{Cc}{1,40}$/u);
        expect(name).not.toMatch(/\w@example/);
        expect(externalId ?? "none").toMatch(/^\P{Cc}{1,200}$/u);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 400 });
});
