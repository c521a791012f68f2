import { message, type Message } from "../../domain/message";
import type { Doubt } from "../../domain/refusal";
import type { ImportOptions } from "./options";

/** Notes a doubt. Only one of each code reaches the report; docs/word-lists.md has the codes. */
export type Warn = (code: string, message: Message, retry?: ImportOptions) => void;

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
