import { message } from "../../../domain/message";
import { isRefusal, refuse, refuseField, type Refusal } from "../../../domain/refusal";
import type { Warn } from "../doubts";
import { hasLetter, isGarbled } from "../likeness";
import { MAX_LENGTH, MAX_ROSTER_NAMES } from "../limits";
import { parseColumns, separatorOf, type ImportOptions } from "../options";
import { readFile, rowsShown, type Reader, type Report, type Rows } from "../read-file";
import { cite, excerpt, share, type Row } from "../rows";
import { chooseRosterColumns, isLastCommaFirst } from "./columns";
import { holdsNames, ROSTER_COLUMNS, rosterMeaningOf, type RosterColumn } from "./headers";
import { hasEmail, idIn, looksLikeId, nameIn } from "./names";
import { MAX_ROSTER_LINES, readTable, type RosterTable } from "./table";

const TOO_MANY = refuse("limit-reached", message("roster.too-many", { max: MAX_ROSTER_NAMES }));
// The rows that a gradebook adds to its pupils, and Canvas's made-up pupil.
const NOT_A_PUPIL =
  /^(date|points( possible)?|(class )?average|total|student, test|test student|fecha|puntos|datum|punkte|moyenne|durchschnitt)$/i;
const NOT_A_PUPILS_ROLE =
  /teacher|instructor|^ta$|aide|admin|staff|parent|guardian|relative|proctor|observer|tobedeleted|profesor|docente|enseignant|lehr/i;
// A symbol, a second comma, or a sixth word.
const UNLIKE_A_NAME = /[^\p{L}\p{M}\p{Cf}\p{Pd}\d '’.,·・]|,.*,|( \S+){5}/u;

interface Member {
  readonly name: string;
  readonly externalId: string | null;
}

interface Found extends Member {
  readonly line: number;
}

interface Roster {
  readonly members: Member[];
  /** The meaning of each cell of `rows`. */
  readonly columns: RosterColumn[];
}

export type ReadRoster = Report<Roster>;

/** Reads a class list in whatever form it comes. It may take seconds: see `importRoster`. */
export function readRoster(bytes: Buffer, options: ImportOptions): Promise<ReadRoster | Refusal> {
  return readFile(bytes, options, readDocument, otherWays);
}

const readDocument: Reader<Roster> = ({ text }, options, warn) => {
  const given = parseColumns(options.columns, ROSTER_COLUMNS, ["name", "first", "last", "-"]);
  if (isRefusal(given)) return given;
  if (given && !given.some(holdsNames))
    return refuseField("/query/columns", message("roster.no-name-column"));
  const separator = separatorOf(options);
  if (isRefusal(separator)) return separator;
  const table = readTable(text, { separator, header: options.header }, warn);
  if (isRefusal(table)) return table;
  if (table.top.length > MAX_ROSTER_LINES) return TOO_MANY;

  const rows = rowsShown(table.top);
  const chosen = given ?? chooseRosterColumns(table, warn);
  const found = withSoundIds(
    pupilRows(table).flatMap((row) => membersIn(row, chosen, isLastCommaFirst(table), warn)),
    warn,
  );
  if (found.length > MAX_ROSTER_NAMES) return TOO_MANY;
  if (found.length === 0) {
    const cause = table.rows.some(({ text }) => hasEmail(text))
      ? message("roster.only-addresses")
      : message("roster.no-names");
    return { ...refuse("unreadable-list", cause), isEmpty: true, rows };
  }
  checkNames(found, warn);
  checkFirstRow(found, table.rows, warn);
  const members = found.map(({ name, externalId }) => ({ name: fitted(name), externalId }));
  const columns = (rows[0] ?? []).map((_, at) => columnAt(chosen, at));
  return { members, columns, rows };
};

function otherWays(rows: Rows): ImportOptions[] {
  const worded = (rows.at(-1) ?? []).flatMap((cell, at) => (hasLetter(cell) ? at : []));
  return rows.length > 1
    ? worded.slice(0, 5).map((at) => ({ columns: `${"-,".repeat(at)}name` }))
    : [];
}

function pupilRows({ header = [], rows }: RosterTable): Row[] {
  const roles = header.flatMap((cell, at) => (rosterMeaningOf(cell) === "role" ? at : []));
  return rows.filter(
    ({ cells }) => !roles.some((at) => NOT_A_PUPILS_ROLE.test(cells[at]?.trim() ?? "")),
  );
}

/** In a row of several names, the cells past the last column are names too. */
function columnAt(columns: readonly RosterColumn[], at: number): RosterColumn {
  const isRun = columns.at(-1) === "name" && columns.indexOf("name") < columns.length - 1;
  return columns[at] ?? (isRun ? "name" : "-");
}

function membersIn(
  row: Row,
  columns: readonly RosterColumn[],
  keepsComma: boolean,
  warn: Warn,
): Found[] {
  const cellsOf = (column: RosterColumn) =>
    row.cells.filter((_, at) => columnAt(columns, at) === column);
  const [first, last] = [cellsOf("first").map(nameIn), cellsOf("last").map(nameIn)];
  const isAsTyped = keepsComma && columns.indexOf("last") < columns.indexOf("first");
  const parts = (isAsTyped ? [...last, ...first] : [...first, ...last]).filter(({ name }) => name);
  const joined = {
    name: parts.map(({ name }) => name).join(isAsTyped ? ", " : " "),
    id: parts.find(({ id }) => id)?.id,
  };
  const named = [joined, ...cellsOf("name").map(nameIn)].filter(({ name }) => name);

  if (named.length === 0 && row.cells.some((cell) => hasEmail(cell) || looksLikeId(cell))) {
    warn("no-name", message("doubt.no-name", cite(row)));
  }
  const rowsId = named.length === 1 ? excerpt(idIn(cellsOf("id")[0]), MAX_LENGTH.externalId) : "";
  return named
    .filter(({ name }) => !NOT_A_PUPIL.test(name))
    .map(({ name, id }) => ({ name, externalId: rowsId || (id ?? null), line: row.line }));
}

/** Adding two members with one id would make one, so ids that two names share are not used. */
function withSoundIds(found: readonly Found[], warn: Warn): Found[] {
  const byId = new Map(found.toReversed().map((one) => [one.externalId, one]));
  const firstWith = (one: Found) => (one.externalId === null ? one : byId.get(one.externalId));
  const clash = found.find((one) => firstWith(one)?.name !== one.name);
  // A pupil who is in two sections has two rows.
  if (!clash) return found.filter((one) => firstWith(one) === one);
  warn(
    "shared-id",
    message("doubt.shared-id", cite({ line: clash.line, text: clash.externalId ?? "" })),
  );
  return found.map((one) => ({ ...one, externalId: null }));
}

function checkNames(found: readonly Found[], warn: Warn): void {
  const quoted = ({ line, name }: Found) => cite({ line, text: name });
  const long = found.find(({ name }) => fitted(name) !== name);
  if (long)
    warn("long-name", message("doubt.long-name", { ...quoted(long), max: MAX_LENGTH.name }));
  const garbled = found.find(({ name }) => isGarbled(name) || name.includes("\ufffd"));
  if (garbled) warn("garbled", message("doubt.garbled", { line: garbled.line }));

  const areNumbered = share(found, ({ name }) => /\d/.test(name)) > 0.5;
  const odd = found.filter(
    ({ name }) => UNLIKE_A_NAME.test(name) || (!areNumbered && /\d/.test(name)),
  );
  const named = odd.slice(0, 5).map((one) => message("doubt.quoted-line", quoted(one)));
  if (odd[0]) warn("odd-entry", message("doubt.odd-names", { count: odd.length, named }));
}

/** A gradebook's own rows, in any language, stand first and lack what every pupil has. */
function checkFirstRow([first]: readonly Found[], rows: readonly Row[], warn: Warn): void {
  const isKnown = ({ cells }: Row) => cells.some((cell) => hasEmail(cell) || looksLikeId(cell));
  const [row, ...below] = rows.filter(({ line }) => line >= (first?.line ?? 0));
  if (row && !isKnown(row) && share(below, isKnown) >= 0.75) {
    warn("odd-entry", message("doubt.may-be-no-pupil", cite(row)));
  }
}

function fitted(name: string): string {
  return Array.from(name).slice(0, MAX_LENGTH.name).join("").trimEnd();
}
