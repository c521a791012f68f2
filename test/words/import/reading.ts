import { isRefusal, type Refusal } from "../../../src/domain/refusal";
import type { ImportOptions } from "../../../src/words/import";
import { readList, type ReadList } from "../../../src/words/import/read";

export async function read(file: string | Buffer, options: ImportOptions = {}): Promise<ReadList> {
  const result = await readList(Buffer.from(file), options);
  if (isRefusal(result)) throw new Error(`Refused: ${result.detail}`);
  return result;
}

export async function refusalOf(
  file: string | Buffer,
  options: ImportOptions = {},
): Promise<Refusal> {
  const result = await readList(Buffer.from(file), options);
  if (!isRefusal(result)) throw new Error(`Read as: ${summary(result).slice(0, 200)}`);
  return result;
}

/** The entries in short: "CAT [Pets] (purrs) / DOG". */
export function summary({ entries }: ReadList): string {
  const parts = entries.map(({ answer, category, clue }) =>
    [answer, category && `[${category}]`, clue && `(${clue})`].filter(Boolean).join(" "),
  );
  return parts.join(" / ");
}
