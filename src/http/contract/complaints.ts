import type { ValidationErrorItem } from "express-openapi-validator/dist/framework/types";
import type { FieldError, Refusal } from "../../domain/refusal";

const ERRORS_IN_DETAIL = 5;

/** Puts the validator's findings in words for a person, a sentence for each bad field. */
export function explain(items: readonly ValidationErrorItem[]): Refusal {
  const complaints = new Map<string, Set<string>>();
  for (const item of items) {
    if (item.errorCode?.startsWith("anyOf")) continue;
    complaints.set(
      item.path,
      (complaints.get(item.path) ?? new Set<string>()).add(complaintOf(item)),
    );
  }
  const errors = [...complaints].map(([path, found]): FieldError => {
    const field = path.split("/").slice(2).join("/") || "The body";
    return { path, message: `${field} ${[...found].join(", or ")}.` };
  });
  const detail = errors
    .slice(0, ERRORS_IN_DETAIL)
    .map(({ message }) => message)
    .join(" ");
  return { refused: "invalid-request", detail, errors };
}

function complaintOf({ errorCode = "", message }: ValidationErrorItem): string {
  const [keyword] = errorCode.split(".");
  if (keyword === "required") return "is required";
  if (keyword === "additionalProperties") return "is not a known field here: leave it out";
  if (keyword === "pattern") {
    return message.includes("\\S")
      ? "must not be blank"
      : "must not hold control characters or unpaired surrogates";
  }
  return message
    .replace("must be equal to one of the allowed values:", "must be one of")
    .replace('must match format "date"', "must be a date such as 2026-12-25")
    .replace(/^must be (?=integer|object|array)/, "must be an ")
    .replace(/^must be (?=string|number|boolean)/, "must be a ")
    .replace("NOT", "not");
}
