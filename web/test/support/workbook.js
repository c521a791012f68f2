import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The smallest .xlsx with these sheets, each one column of words. */
export function workbook(sheets) {
  const each = (write) => Object.entries(sheets).map((sheet, index) => write(index + 1, ...sheet));
  const row = (word, index) =>
    `<row r="${index + 1}"><c r="A${index + 1}" t="inlineStr"><is><t>${word}</t></is></c></row>`;
  const names = each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`);
  const links = each(
    (n) => `<Relationship Id="r${n}" Type="${LINKS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  const files = [
    [
      "xl/workbook.xml",
      `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${names.join("")}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`,
    ],
    ...each((n, _, words) => [
      `xl/worksheets/sheet${n}.xml`,
      `<worksheet ${MAIN}><sheetData>${words.map(row).join("")}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml)]))));
}
