import { rateEntries } from "../../domain/entries/difficulty";
import { countPlayable, type Playable } from "../../domain/entries/playable";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { finish } from "../../domain/work";
import type { ImportOptions } from "./options";
import { readRoster, type ReadRoster } from "./roster/read";
import { readList, type ReadList } from "./read";

const ENTRIES_A_BATCH = 2000;

export interface Task {
  readonly bytes: Uint8Array;
  readonly options: ImportOptions;
}

/** The entries cross as batches of JSON: 200,000 objects at once would stall the other thread. */
export type ImportedList = Omit<ReadList, "entries"> & {
  count: number;
  playable: Playable;
  batches: string[];
};

const bufferOf = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function roster({ bytes, options }: Task): Promise<ReadRoster | Refusal> {
  return readRoster(bufferOf(bytes), options);
}

export async function list({ bytes, options }: Task): Promise<ImportedList | Refusal> {
  const read = await readList(bufferOf(bytes), options);
  if (isRefusal(read)) return read;
  const { entries, ...report } = read;
  const rated = finish(rateEntries(entries));
  const batches: string[] = [];
  for (let from = 0; from < rated.length; from += ENTRIES_A_BATCH) {
    batches.push(JSON.stringify(rated.slice(from, from + ENTRIES_A_BATCH)));
  }
  const playable = countPlayable(rated, options.language ?? null);
  return { ...report, count: rated.length, playable, batches };
}
