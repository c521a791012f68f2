import { message } from "../../../domain/message";
import type { Warn } from "../doubts";
import { countWords } from "../likeness";
import { MAX_COLUMNS } from "../limits";
import { cite, share, valuesOf, widthOf, type Row } from "../rows";
import { isTight } from "../text/cells";
import { holdsNames, rosterMeaningOf, type RosterColumn } from "./headers";
import { hasEmail, looksLikeId, looksLikeName, nameIn } from "./names";
import { OTHER_COMMAS, type RosterTable } from "./table";

/** Gives each column a meaning: by the header if that names the names, else by what it holds. */
export function chooseRosterColumns(table: RosterTable, warn: Warn): RosterColumn[] {
  const width = Math.min(MAX_COLUMNS, Math.max(1, ...table.top.map(widthOf)));
  const places = [...Array<null>(width).keys()];
  const meanings = places.map((at) =>
    valuesOf(table.rows, at)[0] ? rosterMeaningOf(table.header?.[at] ?? "") : "-",
  );
  const id = places.find((at) => meanings[at] === "id" && !valuesOf(table.rows, at).some(hasEmail));
  if (!meanings.some(holdsNames)) {
    const guessed = byContent(
      table,
      places,
      places.filter((at) => meanings[at] === undefined),
      warn,
    );
    return id === undefined
      ? guessed
      : guessed.map((one, at) => (at === id ? "id" : one === "id" ? "-" : one));
  }
  const has = (meaning: RosterColumn) => meanings.includes(meaning);
  // Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first.
  const name = has("first") ? (has("last") ? "-" : "last") : has("last") ? "first" : "name";
  return meanings.map((meaning, at) => {
    if (meaning === "last") return meaning;
    if (meaning === "id") return at === id ? meaning : "-";
    if (at !== meanings.indexOf(meaning)) return "-";
    return meaning === "name" ? name : meaning === "first" ? meaning : "-";
  });
}

/** "Okonkwo, Mira" is one name, as a person types it. A program writes no space between cells. */
export function isLastCommaFirst({ separator, rows, header }: RosterTable): boolean {
  return separator === "," && !header && !isTight(rows, ",");
}

function byContent(
  table: RosterTable,
  places: number[],
  free: number[],
  warn: Warn,
): RosterColumn[] {
  const { rows, separator } = table;
  const mostly = (at: number, test: (cell: string) => boolean) =>
    share(valuesOf(rows, at), test) > 0.5;
  const kindsIn = (at: number) => new Set(valuesOf(rows, at)).size;
  const id = free.find(
    (at) => mostly(at, looksLikeId) && kindsIn(at) === valuesOf(rows, at).length && free.length > 1,
  );
  const worded = free.filter((at) => mostly(at, looksLikeName));
  // A column that repeats itself is a class or a gender.
  const varied = worded.filter(
    (at) => rows.length < 3 || kindsIn(at) > valuesOf(rows, at).length / 2,
  );
  const named = varied.length > 0 ? varied : worded;
  const [
    first = free.find((at) => at !== id && mostly(at, (cell) => !!nameIn(cell).name)),
    second,
  ] = named;
  const columnsOf = (meaningAt: (at: number) => RosterColumn | false) =>
    places.map((at) => meaningAt(at) || (at === id ? "id" : "-"));
  const each = columnsOf((at) => (at === first || named.includes(at)) && "name");
  if (second === undefined || OTHER_COMMAS.includes(separator ?? "")) return each;

  const [one, other] = isLastCommaFirst(table)
    ? (["last", "first"] as const)
    : (["first", "last"] as const);
  // A column that few rows fill is a middle name, or else the "Jr." of a typed name.
  const countIn = (at: number) => valuesOf(rows, at).length;
  const [fullest] = named.slice(1).sort((a, b) => countIn(b) - countIn(a));
  const isRest = (at: number) => at === fullest || (isLastCommaFirst(table) && named.includes(at));
  const pair = columnsOf((at) => (at === first ? one : isRest(at) && other));
  const isWhole = (at: number) =>
    share(valuesOf(rows, at), (cell) => countWords(nameIn(cell).name) > 1) > 0.8;
  const isOneLine = rows.length === 1;
  const example = cite(rows[0] as Row);
  if (isOneLine && (named.length > 2 || (separator === ";" && !isTight(rows, ";")))) return each;

  const areSeveral =
    isLastCommaFirst(table) && !isOneLine
      ? named.length > 2 && countIn(named[2] ?? 0) >= rows.length / 2
      : named.every(isWhole);
  if (areSeveral) {
    warn("separator", message("doubt.several-pupils", example), { columns: pair.join() });
    return each;
  }
  if (isOneLine || named.length > 2) {
    warn("separator", message("doubt.one-pupil", example), { columns: each.join() });
  }
  if (!isLastCommaFirst(table)) {
    const swapped = columnsOf((at) => (at === first ? other : isRest(at) && one));
    warn("column-order", message("doubt.first-then-last", example), { columns: swapped.join() });
  }
  return pair;
}
