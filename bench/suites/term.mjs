import assert from "node:assert/strict";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { DAY_MS } from "../../dist/domain/calendar.js";
import { compare } from "../compare.mjs";
import { overHttp } from "../load/clients.mjs";
import { openConnection } from "../load/connection.mjs";
import { startGame } from "../load/games.mjs";
import { printRates, printTable, whole } from "../report.mjs";
import { seedTerm } from "../seed-term.mjs";
import { tokenOf } from "../seed.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";
import { percentile } from "../statistics.mjs";

const SMALL = [30, 10];
const LARGE = [300, 100];
const DOWNLOADED = [500, 1000];

/** Runs work after whatever else is in the same lane of a group, so that lanes bound the load. */
function inLane(group, lane, work) {
  group.lanes ??= [];
  return (group.lanes[lane] = Promise.resolve(group.lanes[lane]).then(work));
}

// With more at once, the largest pages would not be answered within a timed turn.
const GRADEBOOKS_AT_ONCE = 4;

const gradebookOf = (covered) => (connection, group, timed) =>
  inLane(group, Math.floor(Math.random() * GRADEBOOKS_AT_ONCE), async () => {
    const wanted = covered ?? group.challenges;
    const since = new Date(Date.now() - (wanted + 0.5) * DAY_MS).toISOString();
    const path = `/groups/${group.id}/gradebook?since=${since}`;
    const { items } = await timed(connection.send("GET", path, { token: tokenOf(0) }));
    assert.deepEqual([items.length, items[0].marks.length], [20, wanted]);
  });

/** Begins a game and gives it up. A member has one at a time, so 30 practise at once in either group. */
function practise(connection, group, timed) {
  const [atOnce] = SMALL;
  const member = Math.floor(Math.random() * group.members);
  const token = tokenOf(member + 1);
  return inLane(group, member % atOnce, async () => {
    const path = `/groups/${group.id}/practice`;
    const { id } = await timed(connection.send("POST", path, { token, status: 201 }));
    await connection.send("POST", `/games/hangman/${id}/quit`, { token });
  });
}

const LOADS = {
  "Gradebook of 10 challenges": gradebookOf(10),
  "Gradebook of all challenges": gradebookOf(),
  Practice: practise,
};

async function compareTerms(groups, settings) {
  const results = {};
  for (const [load, round] of Object.entries(LOADS)) {
    const cases = groups.map((group) => [
      `${load}, ${group.members} × ${group.challenges}`,
      {
        servers: [parlor({ database: group.database })],
        client: overHttp((connection) => (timed) => round(connection, group, timed)),
      },
    ]);
    Object.assign(results, await compare(Object.fromEntries(cases), settings));
  }
  const small = (name) => results[`${name.split(", ")[0]}, ${SMALL.join(" × ")}`];
  printRates(
    "Ten times the members and challenges",
    results,
    "÷ the small one",
    ({ rate }, name) => rate / small(name).rate,
  );
}

const MARKS_IN = {
  csv: (bytes) => strFromU8(bytes).match(/,70(?=[,\r])/g).length,
  xlsx: (bytes) =>
    strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]).split("<v>70</v>").length - 1,
};

/** Starts games, one after another, for as long as the download takes. */
function download({ id, database, members, challenges }, format) {
  const env = { NODE_OPTIONS: "--max-old-space-size=256" };
  return withServer(parlor({ database, env }), async (server) => {
    const connection = await openConnection(server.url);
    for (let count = 0; count < 200; count++) await startGame(connection, "tic-tac-toe");
    const [startedAt, waits] = [performance.now(), []];
    let isDone = false;
    const headers = { Authorization: `Bearer ${tokenOf(0)}` };
    const file = fetch(`${server.url}/groups/${id}/gradebook?format=${format}`, { headers })
      .then((response) => response.arrayBuffer())
      .finally(() => (isDone = true));
    while (!isDone) {
      const sentAt = performance.now();
      await startGame(connection, "tic-tac-toe");
      waits.push(performance.now() - sentAt);
    }
    const seconds = (performance.now() - startedAt) / 1000;
    connection.close();
    assert.equal(MARKS_IN[format](new Uint8Array(await file)), members * challenges);
    const figures = [
      server.megabytes(),
      waits.length,
      percentile(waits, 0.5),
      percentile(waits, 1),
    ];
    return [format, seconds.toFixed(1), ...figures.map(whole)];
  });
}

export default function term(settings) {
  return inScratchFolder(async (folder) => {
    const seed = (size, options) => seedTerm(join(folder, `${size[0]}.db`), ...size, options);
    await compareTerms([await seed(SMALL), await seed(LARGE)], settings);
    const school = await seed(DOWNLOADED, { withWords: false });
    printTable(
      "Downloading 500 members by 1,000 challenges, on a heap of 256 MB",
      ["Format", "Seconds", "Peak MB", "Other requests", "Their p50 ms", "Longest ms"],
      [await download(school, "csv"), await download(school, "xlsx")],
    );
  });
}
