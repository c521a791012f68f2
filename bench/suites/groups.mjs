import assert from "node:assert/strict";
import { openDatabase } from "../../dist/storage/open.js";
import { openConnection } from "../load/connection.mjs";
import { startGame } from "../load/games.mjs";
import { printTable, whole } from "../report.mjs";
import { tokenOf } from "../seed.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";
import { anyMemberOf, compareSizes, readPages, seedBothSizes } from "../sizes.mjs";
import { percentile } from "../statistics.mjs";

const DOWNLOADS = 10;
const ERASED_WITHIN_MS = 600_000;
const AS_OWNER = { headers: { Authorization: `Bearer ${tokenOf(0)}` } };

const LOADS = {
  "Pages of members": (connection, { id }, timed) =>
    readPages(connection, `/groups/${id}/members?limit=20`, tokenOf(0), timed),
  "Leaderboard pages": (connection, group, timed) =>
    readPages(
      connection,
      `/leaderboards/hangman?groupId=${group.id}`,
      tokenOf(anyMemberOf(group)),
      timed,
    ),
};

/** The server's peak memory after several downloads at once. */
function download({ id, size, database }) {
  return withServer(parlor({ database }), async (server) => {
    const get = async () =>
      (await fetch(`${server.url}/groups/${id}/members?format=csv`, AS_OWNER)).text();
    for (const csv of await Promise.all(Array.from({ length: DOWNLOADS }, get))) {
      assert.equal(csv.split("\r\n").length, size + 2);
    }
    return server.megabytes();
  });
}

/** Starts games, one after another, for as long as the group is being erased. */
function erase({ id, database }) {
  return withServer(parlor({ database }), async ({ url }) => {
    const [connection, db] = [await openConnection(url), await openDatabase(database)];
    for (let count = 0; count < 200; count++) await startGame(connection, "tic-tac-toe");
    const [startedAt, waits] = [performance.now(), []];
    const deleting = fetch(`${url}/groups/${id}`, { method: "DELETE", ...AS_OWNER });
    while ((await db.read("SELECT 1 FROM groups")).length > 0) {
      assert(performance.now() - startedAt < ERASED_WITHIN_MS, "The group was not erased");
      const sentAt = performance.now();
      await startGame(connection, "tic-tac-toe");
      waits.push(performance.now() - sentAt);
    }
    assert.equal((await deleting).status, 204);
    connection.close();
    await db.close();
    return [(performance.now() - startedAt) / 1000, percentile(waits, 0.5), percentile(waits, 1)];
  });
}

export default function groups(settings) {
  return inScratchFolder(async (folder) => {
    const both = await seedBothSizes(folder);
    await compareSizes("A hundred times the members", both, LOADS, settings);
    const rows = [];
    for (const group of both) {
      const megabytes = await download(group);
      rows.push([
        whole(group.size),
        whole(megabytes),
        ...(await erase(group)).map((figure) => figure.toFixed(1)),
      ]);
    }
    const headings = [
      `Peak MB, ${DOWNLOADS} CSV downloads at once`,
      "Seconds to erase",
      "Other requests, p50 ms",
      "Longest ms",
    ];
    printTable("Downloading and deleting a group", ["Members", ...headings], rows);
  });
}
