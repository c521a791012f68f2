import { packSome } from "../../src/storage/games/finished/packer";
import { dequeue } from "../../src/storage/games/finished/queue";
import { readOverdueIds } from "../../src/storage/games/read";
import { deleteReceipts } from "../../src/storage/receipts";
import { hasOneLike, sentBy } from "./queries";
import { until } from "./waiting";

// These decide who comes first in a race. `jest.restoreAllMocks` undoes them.

/** Hides every deadline from a server's timer, so that only a request can come upon one. */
export async function withoutTimer({ parlor: { db } }) {
  const { read } = db;
  const seeksDeadlines = await sentBy((spy) => readOverdueIds(spy, 0, 1));
  let hasLooked = false;
  jest.spyOn(db, "read").mockImplementation(async (sql, params) => {
    if (!seeksDeadlines(sql)) return read(sql, params);
    hasLooked = true;
    return [];
  });
  await until(() => hasLooked);
}

/** Stops a server's writes after they are decided and before they are stored. */
export function holdWrites({ parlor: { db } }) {
  const { commit } = db;
  const writes = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  jest.spyOn(db, "commit").mockImplementation((...write) => {
    if (isPacking(write[0])) return commit(...write);
    writes.push(released.then(() => commit(...write)));
    return writes.at(-1);
  });
  return {
    decided: () => until(() => writes.length > 0),
    /** Resolves with whether the first write was stored. */
    release() {
      release();
      return writes[0];
    },
  };
}

/** Runs `race` so that every server has decided on a write before any write is stored. */
export async function collide(servers, race) {
  const holds = [...new Set(servers)].map(holdWrites);
  const outcome = race();
  await Promise.all(holds.map((hold) => hold.decided()));
  await Promise.all(holds.map((hold) => hold.release()));
  jest.restoreAllMocks();
  return outcome;
}

/** Packs every finished game now, so that the server's own packer has nothing left to write. */
export async function packEverything(db) {
  while ((await packSome(db)) !== "all");
}

/** Deleting a game also takes it out of the packer's queue, but deletes its receipts too. */
export const isPacking = (statements) =>
  hasOneLike(statements, dequeue("")) && !hasOneLike(statements, deleteReceipts(""));
