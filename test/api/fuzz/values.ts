import { resolve } from "../../../src/http/contract/document";
import { document } from "../../support/contract";

// prettier-ignore
export const ODD_TEXTS = [
  "", " ", "_", "-", "0", "-1", "1e309", "NaN", "null", "true", "\0", "a\0b", "\r\n", "\x1b[2J", "\x85",
  "\ud800", "a\udc00", "\ufeff", "\uffff", "\u202e", "\u200d", "\u0301", "e\u0301", "ß", "ẞ", "İ", "ı", "ŉ",
  "ǆ", "ﬃ", "ﷺ", "ΐ", "Ñ", "字", "한글", "𐐨", "𝐀𝐁𝐂𝐃𝐄", "👩‍👩‍👧", "سلام", "straße", "ΟΔΟΣ", "rock 'n' roll",
  "__proto__", "constructor", "toString", "refused", "'; DROP TABLE games; --", "</text><script>", "$&",
  "%", "%00", "../..", "?", "*", '"1"', 'W/"2", "3"', "[", "(?<", "\\", "a".repeat(200), "ab ".repeat(66),
  "ß".repeat(200), "x".repeat(3000), "2026-02-30", "0000-01-01", "9999-12-31", "en-u-co-phonebk",
  "x-private", "und", "z".repeat(30), "9".repeat(30),
];
const ODD_NUMBERS = [0, -1, 1.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53, -(2 ** 63), 1e308, 1e-320];
const ODD_VALUES = [
  null,
  true,
  [],
  {},
  [[]],
  [null],
  { length: 1 },
  { toString: 1 },
  { refused: "conflict" },
];

export const WORDS = [
  "apple",
  "crane",
  "mellow",
  "piñata",
  "level",
  "on and on",
  "R2-D2",
  "ırmak",
  "ab",
];
const TIMES = ["2030-06-01T00:00:00Z", "2030-06-02T09:00:00+05:30", "2029-01-01T00:00:00.5Z"];
const LETTERS = [..."etaoinsrlcdmpbxé"];

/** Text that a field's schema can't describe, by the field's name. */
const PLAUSIBLE = {
  letter: LETTERS,
  word: ["apple", "crane", "level", "stare", "word", "mellow", "zzzzz"],
  language: ["en", "en-GB", "es", "tr", "de", "el", "ja", "th"],
  category: ["Animals", "food", "Phrase"],
  opensAt: [
    "2030-06-01T12:00:00Z",
    "2030-05-01T00:00:00+14:00",
    "2031-01-01t00:00:00z",
    "0000-01-01T00:00:00Z",
  ],
  closesAt: ["2030-06-01T12:02:00Z", "2032-01-01T00:00:00-08:00", "2030-12-31T23:59:60Z"],
  timeZone: ["UTC", "Europe/Paris", "Pacific/Kiritimati", "+01:00"],
  daily: ["2030-06-01", "2030-05-31", "2020-01-01"],
  columns: ["answer", "category,answer", "answer,clue,category", "-,answer", "clue"],
  separator: ["comma", "tab", "space", "none", ";", "|", "dash"],
  "If-Match": ["*", '"1"', 'W/"2"'],
  "Idempotency-Key": ["one", "a".repeat(32), "b".repeat(32)],
};

function flatten(reference) {
  const { allOf = [], ...schema } = resolve(document, reference);
  return Object.assign({}, ...allOf.map(flatten), schema);
}

function numberFor(dice, { minimum = 1, maximum = 3 }) {
  if (dice.percent(15)) return dice.pick([minimum, maximum]);
  return minimum + dice.below(Math.min(maximum - minimum, 8) + 1);
}

/** A value that mostly fits its schema. `known` holds real ids and the like, by field name. */
export function valueFor(dice, reference, name, known) {
  const schema = flatten(reference);
  const choices = schema.anyOf ?? schema.oneOf;
  const types = [schema.type, ...(choices ?? []).map(({ type }) => type)].flat();
  if (types.includes("null") && dice.percent(10)) return null;
  if (choices) {
    return valueFor(dice, dice.pick(choices.filter(({ type }) => type !== "null")), name, known);
  }
  schema.type = types.find((type) => type !== "null");
  if (schema.const !== undefined) return schema.const;
  if (schema.format === "date-time" && dice.percent(90)) return dice.pick(TIMES);
  if (schema.enum) return dice.pick(schema.enum);
  if (schema.type === "boolean") return dice.percent(50);
  if (schema.type === "integer" || schema.type === "number") return numberFor(dice, schema);
  if (schema.type === "array") {
    const length = numberFor(dice, { minimum: schema.minItems ?? 0, maximum: schema.maxItems });
    return Array.from({ length }, () => valueFor(dice, schema.items, name, known));
  }
  if (schema.type === "object") {
    const chance = dice.pick([0, 10, 20, 40]);
    const fields = Object.entries(schema.properties ?? {})
      .filter(([field]) => schema.required?.includes(field) || dice.percent(chance))
      .map(([field, inner]) => [field, valueFor(dice, inner, field, known)]);
    return Object.fromEntries(fields);
  }
  return dice.percent(10)
    ? dice.pick(ODD_TEXTS)
    : (known[name] ?? dice.pick(PLAUSIBLE[name] ?? WORDS));
}

export const oddValue = (dice) => dice.pick(dice.pick([ODD_TEXTS, ODD_NUMBERS, ODD_VALUES]));

/** The same value with one part replaced, dropped or added. */
export function mutate(dice, value) {
  if (value === null || typeof value !== "object" || dice.percent(10)) return oddValue(dice);
  const entries = Object.entries(value);
  const entry = entries.length > 0 && dice.percent(80) && dice.pick(entries);
  if (!entry) entries.push([dice.pick(ODD_TEXTS), oddValue(dice)]);
  else if (dice.percent(15)) entries.splice(entries.indexOf(entry), 1);
  else entry[1] = mutate(dice, entry[1]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export function damage(dice, bytes) {
  const at = dice.below(bytes.length + 1);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const noise = Buffer.from(dice.several(6, () => dice.below(256)));
  const nesting = Buffer.from("[".repeat(dice.pick([20, 8000, 17_000])));
  return Buffer.concat(
    dice.pick([[before], [before, noise, after], [before, bytes], [before, nesting]]),
  );
}
