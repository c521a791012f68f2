import { isRefusal } from "../../../src/domain/refusal";
import { english } from "../../../src/wording/say";
import type { ImportOptions } from "../../../src/words/import";
import { readList } from "../../../src/words/import/read";

/** A result with each of its messages in English. */
export function inEnglish(result) {
  return JSON.parse(JSON.stringify(result, (_, value) => (value?.key ? english(value) : value)));
}

export async function read(file: string | Buffer, options: ImportOptions = {}) {
  const result = inEnglish(await readList(Buffer.from(file), options));
  if (isRefusal(result)) throw new Error(`Refused: ${result.detail}`);
  return result;
}

export async function refusalOf(file: string | Buffer, options: ImportOptions = {}) {
  const result = inEnglish(await readList(Buffer.from(file), options));
  if (!isRefusal(result)) throw new Error(`Read as: ${summary(result).slice(0, 200)}`);
  return result;
}

/** The entries in short: "CAT [Pets] (purrs) / DOG". */
export function summary({ entries }): string {
  const parts = entries.map(({ answer, category, clue }) =>
    [answer, category && `[${category}]`, clue && `(${clue})`].filter(Boolean).join(" "),
  );
  return parts.join(" / ");
}
