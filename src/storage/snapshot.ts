import type { Match, VersionedEvent } from "../domain/match/match";
import { upgrade, upgradeEvent } from "./upgrades/snapshots";

/** Raise this when `Match` or an engine's state changes shape, and add a step to `upgrades/snapshots.ts`. */
export const SNAPSHOT_FORMAT = 3;

export interface SnapshotRow {
  readonly format: number;
  readonly snapshot: string;
}

export function parseSnapshot({ format, snapshot }: SnapshotRow): Match {
  if (format > SNAPSHOT_FORMAT) {
    throw new Error(`A newer release stored this game (format ${format})`);
  }
  return upgrade(format, parseStored(snapshot));
}

export function parseEvents(events: string): VersionedEvent[] {
  return parseStored<VersionedEvent[]>(events).map(upgradeEvent);
}

export function parseStored<Stored>(json: string): Stored {
  try {
    return JSON.parse(json) as Stored;
  } catch {
    // The parser's own message quotes the text, which may hold an answer, and would be logged.
    throw new Error("A stored value is not valid JSON");
  }
}
