import { DatabaseUnavailable, type Driver, type Statement } from "../../storage/driver";

// A write this slow has kept others waiting too.
const STALL_MS = 1000;
// The first call to meet an outage may come this long after its start.
const UNNOTICED_MS = 1000;
const ONE_OUTAGE_WITHIN_MS = 60_000;

/** Remembers when this process last found the database out of service. */
export interface Outages {
  /** The driver whose calls are watched. */
  readonly db: Driver;
  /** When this process started. It knows nothing of the time before. */
  readonly startedAt: number;
  /**
   * When the database came back, if it was out of service at `time`. This first writes `probe`, so
   * it throws while the outage lasts.
   */
  endOfOutageAt(time: number, probe: Statement): Promise<number | null>;
}

export function watchOutages(db: Driver, now: () => number): Outages {
  let latest = { from: -Infinity, until: -Infinity };
  let isOut = false;

  function note(startedAt: number): void {
    const goesOn = isOut || startedAt - latest.until < ONE_OUTAGE_WITHIN_MS;
    latest = { from: goesOn ? latest.from : startedAt - UNNOTICED_MS, until: now() };
  }

  function noteFailure(error: unknown, startedAt: number): never {
    if (isUnavailable(error)) {
      note(startedAt);
      isOut = true;
    }
    throw error;
  }

  const read: Driver["read"] = (sql, params) =>
    db.read<never>(sql, params).catch((error: unknown) => noteFailure(error, now()));

  // Only a write shows that an outage is over: a locked or full database can still be read.
  const commit: Driver["commit"] = async (...write) => {
    const [startedAt, sentAt] = [now(), performance.now()];
    try {
      const conflict = await db.commit(...write);
      if (isOut || performance.now() - sentAt > STALL_MS) note(startedAt);
      isOut = false;
      return conflict;
    } catch (error) {
      return noteFailure(error, startedAt);
    }
  };

  return {
    db: { ...db, read, commit },
    startedAt: now(),
    async endOfOutageAt(time, probe) {
      await commit([probe]);
      return time >= latest.from && time <= latest.until ? latest.until : null;
    },
  };
}

export function isUnavailable(error: unknown): boolean {
  return error instanceof DatabaseUnavailable;
}

/** Throws if the database doesn't answer. */
export async function checkDatabase({ db }: { db: Driver }): Promise<void> {
  // eslint-disable-next-line no-restricted-syntax -- SQL
  await db.read("SELECT id FROM games WHERE id = ''");
}
