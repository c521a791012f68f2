import type { Doubt } from "../../domain/refusal";
import type { ImportOptions } from "./options";

/** Notes a doubt. Only one of each code reaches the report; docs/word-lists.md has the codes. */
export type Warn = (code: string, message: string, retry?: ImportOptions) => void;

const ADVICE: Record<string, string> = {
  "one-line": "If it had more, send it with curl --data-binary, since -d strips line ends.",
  language: "Name the list's language, such as language=es.",
  "columns-left-out": "To use one, send columns=.",
  duplicates: "If the wrong column was read as the answer, send columns=.",
};

/** A doubt in words, for whoever writes the request. */
export function warningOf({ code, message, retry }: Doubt): string {
  const query = new URLSearchParams(retry ?? {}).toString().replaceAll("%2C", ",");
  const advice = retry ? `To read it another way, send ${query}.` : ADVICE[code];
  return advice ? `${message} ${advice}` : message;
}
