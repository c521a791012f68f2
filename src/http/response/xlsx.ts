import { strToU8, Zip, ZipDeflate } from "fflate";

// Writes a workbook as its rows arrive, so that its size doesn't matter. A cell is a number or a
// text, and nothing here can write a formula.

export type Row = readonly (string | number)[];

export interface Sheet {
  readonly name: string;
  readonly headings: readonly string[];
  /** How many columns stay in view beside the headings, when the rest is scrolled. */
  readonly fixedColumns: number;
  readonly batches: AsyncIterable<readonly Row[]>;
}

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
export const XLSX_TYPE = `${MEDIA_TYPE}.sheet`;

// Format 49 is Text, so an id keeps its leading zeros and "=1+1" stays as it is, also once edited.
const [TEXT_STYLE, HEADING_STYLE] = [1, 2];
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs>
</styleSheet>`;

const COLUMN_WIDTH = 16;

/** Excel reads `_x0041_` as A, and so needs that form for a like text, and for what XML can't hold. */
function escape(text: string): string {
  const hex = (character: string) => character.charCodeAt(0).toString(16).toUpperCase();
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|[\p{Cc}\uFFFE\uFFFF]/giu,
      (one) => `_x${hex(one).padStart(4, "0")}_`,
    )
    .replace(/[<>&"]/g, (one) => `&#x${hex(one)};`);
}

/** A to Z, then AA, from 0. */
function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

function rowXml(row: Row, number: number, style = TEXT_STYLE): string {
  const cells = row.map((cell, index) => {
    const place = `r="${columnName(index)}${number}"`;
    if (typeof cell === "number") return `<c ${place}><v>${cell}</v></c>`;
    const text = `<is><t xml:space="preserve">${escape(cell)}</t></is>`;
    return cell === "" ? "" : `<c ${place} s="${style}" t="inlineStr">${text}</c>`;
  });
  return `<row r="${number}">${cells.join("")}</row>`;
}

async function* sheetXml({ headings, fixedColumns, batches }: Sheet): AsyncGenerator<string> {
  yield `<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">
<pane xSplit="${fixedColumns}" ySplit="1" topLeftCell="${columnName(fixedColumns)}2" activePane="bottomRight" state="frozen"/>
</sheetView></sheetViews>
<cols><col min="1" max="${headings.length}" width="${COLUMN_WIDTH}" customWidth="1"/></cols>
<sheetData>${rowXml(headings, 1, HEADING_STYLE)}`;
  let number = 1;
  for await (const rows of batches) yield rows.map((row) => rowXml(row, ++number)).join("");
  yield "</sheetData></worksheet>";
}

function relationsXml(targets: readonly (readonly [type: string, path: string])[]): string {
  const each = targets.map(
    ([type, path], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

function partsOf(sheets: readonly Sheet[]): [string, Iterable<string> | AsyncIterable<string>][] {
  const pathOf = (at: number) => `worksheets/sheet${at + 1}.xml`;
  const typed = (path: string, type: string) =>
    `<Override PartName="/xl/${path}" ContentType="${MEDIA_TYPE}.${type}+xml"/>`;
  const types = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${typed("workbook.xml", "sheet.main")}${typed("styles.xml", "styles")}
${sheets.map((_, at) => typed(pathOf(at), "worksheet")).join("")}</Types>`;
  const listed = sheets.map(
    ({ name }, at) => `<sheet name="${escape(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const workbook = `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews><sheets>${listed.join("")}</sheets></workbook>`;
  const ofSheets = sheets.map((_, at) => ["worksheet", pathOf(at)] as const);
  return [
    ["[Content_Types].xml", [types]],
    ["_rels/.rels", [relationsXml([["officeDocument", "xl/workbook.xml"]])]],
    ["xl/workbook.xml", [workbook]],
    ["xl/_rels/workbook.xml.rels", [relationsXml([...ofSheets, ["styles", "styles.xml"]])]],
    ["xl/styles.xml", [STYLES]],
    ...sheets.map((sheet, at): [string, AsyncIterable<string>] => [
      `xl/${pathOf(at)}`,
      sheetXml(sheet),
    ]),
  ];
}

export async function* workbookBytes(sheets: readonly Sheet[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [path, texts] of partsOf(sheets)) {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    file.push(strToU8(XML));
    for await (const text of texts) {
      file.push(strToU8(text));
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
