import type { Match, VersionedEvent } from "../domain/match/match";

/** Raise this when `Match` or an engine's state changes shape, and upgrade older ones in `parseSnapshot`. */
export const SNAPSHOT_FORMAT = 1;

export interface SnapshotRow {
  readonly format: number;
  readonly snapshot: string;
}

export function makeSnapshot(match: Match): string {
  return JSON.stringify(match);
}

export function parseSnapshot({ format, snapshot }: SnapshotRow): Match {
  if (format > SNAPSHOT_FORMAT)
    throw new Error(`A newer release stored this game (format ${format})`);
  return parseStored<Match>(snapshot);
}

export function parseEvents({ events }: { readonly events: string }): VersionedEvent[] {
  return parseStored<VersionedEvent[]>(events);
}

export function parseStored<Stored>(json: string): Stored {
  try {
    return JSON.parse(json) as Stored;
  } catch {
    // The parser's own message quotes the text, which may hold an answer, and would be logged.
    throw new Error("A stored value is not valid JSON");
  }
}
