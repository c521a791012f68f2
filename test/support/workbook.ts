import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function sheetXml(rows) {
  const cell = (value, address) =>
    typeof value === "boolean"
      ? `<c r="${address}" t="b"><v>${Number(value)}</v></c>`
      : typeof value === "number"
        ? `<c r="${address}"><v>${value}</v></c>`
        : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    cells.map((value, column) => cell(value, "ABCDEFGH"[column] + (at + 1))).join("");
  const data = rows.map((cells, at) => `<row r="${at + 1}">${row(cells, at)}</row>`);
  return `<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`;
}

/** An .xlsx file of `{sheetName: rows}`. `parts` adds files to it, or replaces them. A sheet called "Hidden…" is hidden. */
export function workbook(sheets: Record<string, unknown[][]>, parts = {}) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${each(
      (name, at) =>
        `<sheet name="${name}" sheetId="${at + 1}"${name.startsWith("Hidden") ? ' state="hidden"' : ""} r:id="r${at}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      (_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="s${at}.xml"/>`,
    )}</Relationships>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/s${at}.xml`, sheetXml(sheets[name])])),
    ...parts,
  };
  const encoded = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(encoded), { level: 1, mtime: "2030-01-01" }));
}
