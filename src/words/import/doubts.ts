import { message, type Message } from "../../domain/message";
import type { Doubt } from "../../domain/refusal";

/** What an uploader can choose, to settle a doubt about how a file is read. */
export interface Choices {
  /** A valid, canonical language tag. */
  language?: string;
  /** As in a query: "category,answer,-", or "all". */
  columns?: string;
  /** A few characters, or a name such as "tab". */
  separator?: string;
  header?: boolean;
  sheet?: string;
  /** Obeyed whatever the bytes look like, unlike `charset`. */
  encoding?: string;
}

/** Notes a doubt. Only one of each code reaches the report; docs/word-lists.md has the codes. */
export type Warn = (code: string, message: Message, retry?: Choices) => void;

const ADVICE: Partial<Record<string, Message>> = {
  "one-line": message("import.advice.line-ends"),
  language: message("import.advice.language"),
  "columns-left-out": message("import.advice.use-column"),
  duplicates: message("import.advice.answer-column"),
};

/** A doubt with the parameters that settle it, for whoever writes the request. */
export function warningOf({ code, message: doubt, retry }: Doubt): Message {
  const query = new URLSearchParams(retry ?? {}).toString().replaceAll("%2C", ",");
  const advice = retry ? message("import.advice.retry", { query }) : ADVICE[code];
  return advice ? message("import.with-advice", { doubt, advice }) : doubt;
}
