import { readFileSync, realpathSync } from "node:fs";
import type { Config } from "../config";
import { explaining } from "../errors";
import { isPostgresUrl } from "../storage/open";

const MOUNT_POINT_FIELD = 4;

/** Asks Linux. A folder's device would not tell, since a bind mount may share its parent's. */
function isMountPoint(folder: string): boolean {
  const escaped = realpathSync(folder).replace(
    /[ \t\n\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return readFileSync("/proc/self/mountinfo", "utf8")
    .split("\n")
    .some((line) => line.split(" ")[MOUNT_POINT_FIELD] === escaped);
}

/** A SQLite file in a container's own files would be lost with the container. */
export async function checkVolume({ volume, database }: Config): Promise<void> {
  if (volume === null || isPostgresUrl(database)) return;
  await explaining(`Can't keep a SQLite database in ${volume} (PARLOR_VOLUME)`, () => {
    if (isMountPoint(volume)) return;
    throw new Error(
      "nothing is mounted there, so all data would be lost with the container. Mount a volume, " +
        `as with docker run -v parlor:${volume}, or set DATABASE_URL to a postgres:// URL`,
    );
  });
}
