import { packSome } from "../../storage/games/finished/packer";
import { countQueued } from "../../storage/games/finished/queue";
import type { Parlor } from "../core/parlor";

const REPORT_EVERY_MS = 30_000;

/** The chore that packs finished games. It reports on those that it finds queued at its start. */
export function createPacking({ db, now }: Parlor, report: (progress: string) => void) {
  let nextReportAt: number | null = 0;
  let hasReported = false;

  return async (): Promise<boolean> => {
    if (nextReportAt !== null && now() >= nextReportAt) {
      const count = await countQueued(db);
      if (count > 0) report(`Packing finished games: ${count} to look at`);
      hasReported ||= count > 0;
      nextReportAt = now() + REPORT_EVERY_MS;
    }
    const packed = await packSome(db);
    if (packed === "all" && nextReportAt !== null) {
      if (hasReported) report("Every finished game is packed");
      nextReportAt = null;
    }
    return packed === "some";
  };
}
