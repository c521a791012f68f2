import type { FieldError, Refusal } from "../../domain/refusal";
import type { Fault, Input } from "./schema-checks";

const ERRORS_IN_DETAIL = 5;
const ERRORS_LISTED = 1000;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

const FORMAT_ADVICE: Readonly<Record<string, string>> = {
  date: "must be a date such as 2026-12-25",
  "date-time": "must be a time with its offset, such as 2026-12-25T09:00:00Z",
  visible: "must not be blank: it needs a visible character",
};

/** Puts the validator's findings in words for a person, a sentence for each bad field. */
export function explain(faults: readonly Fault[], input: Input): Refusal {
  // These only repeat that a value fits none of its choices, and the other faults say why.
  const reasons = faults.filter(
    ({ message }) => !/^must (be null$|match (a schema in anyOf|exactly one|"then"))/.test(message),
  );
  const complaints = new Map<string, Set<string>>();
  for (const fault of reasons.length > 0 ? reasons : faults) {
    const found = complaints.get(fault.path) ?? new Set<string>();
    complaints.set(fault.path, found.add(complaintOf(fault)));
    if (complaints.size === ERRORS_LISTED) break;
  }
  const errors = [...complaints].map(([path, found]): FieldError => {
    return { path, message: `${subjectAt(path, input)} ${[...found].join(", or ")}.` };
  });
  const detail = errors
    .slice(0, ERRORS_IN_DETAIL)
    .map(({ message }) => message)
    .join(" ");
  return { refused: "invalid-request", detail, errors };
}

/** `/body/members/16/name` is "name of the 17th item of members". */
function subjectAt(path: string, input: Input): string {
  const [, part = "", ...steps] = path.split("/");
  const names: string[] = [];
  let holder = valueAt(input, part);
  while (steps.length > 0) {
    // The name of an unknown field may itself hold a slash.
    const isLast = valueAt(holder, steps[0] ?? "") === undefined;
    const step = steps.splice(0, isLast ? steps.length : 1).join("/");
    const article = steps.length > 0 ? "the" : "The";
    names.unshift(Array.isArray(holder) ? `${article} ${ordinal(Number(step) + 1)} item` : step);
    holder = valueAt(holder, step);
  }
  return names.join(" of ") || "The body";
}

function valueAt(holder: unknown, key: string): unknown {
  return (holder as Readonly<Record<string, unknown>> | null | undefined)?.[key];
}

function ordinal(number: number): string {
  return `${number}${SUFFIXES[ORDINALS.select(number)] ?? "th"}`;
}

function complaintOf({ errorCode = "", message }: Fault): string {
  const [keyword] = errorCode.split(".");
  if (keyword === "required") return "is required";
  if (keyword === "additionalProperties") return "is not a known field here: leave it out";
  if (keyword === "format") return FORMAT_ADVICE[message.split('"')[1] ?? ""] ?? message;
  if (keyword === "pattern" && message.endsWith('"\\S"')) return "must not be blank";
  if (keyword === "pattern" && message.includes("\\u0000")) {
    return "must not hold control characters or unpaired surrogates";
  }
  return (
    message
      // Null is how a field is left out, and no value to suggest.
      .replace(/,null$|, $/, "")
      .replace("must be equal to one of the allowed values:", "must be one of")
      .replace(/^must be (?=integer|object|array)/, "must be an ")
      .replace(/^must be (?=string|number|boolean)/, "must be a ")
      .replace("NOT", "not")
  );
}
