import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { compare } from "../compare.mjs";
import { overHttp, playingWithToken } from "../load/clients.mjs";
import { openConnection, openSocket } from "../load/connection.mjs";
import { playOut } from "../load/games.mjs";
import { printRates, printTable, whole } from "../report.mjs";
import { DAYS_PLAYED, TODAYS_PUZZLE } from "../seed-group.mjs";
import { tokenOf } from "../seed.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";
import { anyMemberOf, compareSizes, readPages, seedBothSizes } from "../sizes.mjs";

const LISTENERS = 1000;
const CALLS = 10;
const YESTERDAY = TODAYS_PUZZLE - 1;

const make = (connection, path, body, token) =>
  connection.send("POST", path, { body, token, status: 201 });

async function setChallenge(connection, fields) {
  const { token } = await make(connection, "/players", { name: "Teacher" });
  const { id, joinCode } = await make(connection, "/groups", { name: "Class" }, token);
  const challenge = { name: "Bench", game: "hangman", count: 1000, ...fields };
  return {
    token,
    joinCode,
    id: (await make(connection, `/groups/${id}/challenges`, challenge, token)).id,
  };
}

// Every client of a server is a managed member of one class, and does the same homework.
const homeworks = new Map();
let pupilCount = 0;
const doingHomework = (url) =>
  overHttp(async (connection) => {
    if (!homeworks.has(url)) homeworks.set(url, await setChallenge(connection));
    const { id, joinCode } = homeworks.get(url);
    const { token } = (
      await connection.send("POST", "/join", { body: { joinCode, name: `Pupil ${++pupilCount}` } })
    ).player;
    return async (timed) =>
      playOut(
        connection,
        "hangman",
        await make(connection, `/challenges/${id}/play`, undefined, token),
        [token],
        timed,
      );
  })(url);

async function moves(settings) {
  const run = (client) => ({ servers: [parlor()], client });
  const results = await compare(
    {
      "Ranked Hangman": run(playingWithToken("hangman")),
      "Hangman in a challenge": run(doingHomework),
    },
    settings,
  );
  printRates(
    "Moves in a challenge",
    results,
    "÷ ranked",
    ({ rate }) => rate / results["Ranked Hangman"].rate,
  );
}

const LOADS = {
  "Pages of standings": (connection, group, timed) => {
    const query = Math.random() < 0.5 ? "limit=20" : `puzzle=${YESTERDAY}`;
    return readPages(
      connection,
      `/challenges/${group.dailyId}/standings?${query}`,
      tokenOf(anyMemberOf(group)),
      timed,
    );
  },
  "A day's figures": async (connection, group, timed) => {
    const path = `/challenges/${group.dailyId}/puzzles?from=${YESTERDAY}&limit=1`;
    const { items } = await timed(
      connection.send("GET", path, { token: tokenOf(anyMemberOf(group)) }),
    );
    assert.equal(items[0].played, group.size);
  },
  // Each call makes a game: of a day that this member has yet to play.
  "`play`": async (connection, group, timed) => {
    const member = anyMemberOf(group);
    const puzzle = ++(group.daysBegun ??= new Uint16Array(group.size))[member];
    assert(puzzle < TODAYS_PUZZLE - DAYS_PLAYED, "A member has played every day");
    await timed(make(connection, `/challenges/${group.dailyId}/play`, { puzzle }, tokenOf(member)));
  },
};

/** Opens a challenge's stream, and gives `hears(text)`, a promise of the next bytes that hold it. */
async function listenTo(url, id) {
  const socket = await openSocket(url);
  let awaited;
  socket
    .setEncoding("latin1")
    .on("data", (chunk) => chunk.includes(awaited.text) && awaited.resolve());
  const hears = (text) => new Promise((resolve) => (awaited = { text, resolve }));
  socket.write(`GET /challenges/${id}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  await hears("data:");
  return { hears, close: () => socket.destroy() };
}

async function next({ url }) {
  const connection = await openConnection(url);
  const { id, token } = await setChallenge(connection, { pace: "host" });
  const listeners = [];
  while (listeners.length < LISTENERS) listeners.push(await listenTo(url, id));
  const waits = [];
  for (let puzzle = 1; puzzle <= CALLS; puzzle++) {
    await sleep(Math.random() * 1000);
    const heard = Promise.all(listeners.map(({ hears }) => hears(`"currentPuzzle":${puzzle},`)));
    const sentAt = performance.now();
    await connection.send("POST", `/challenges/${id}/next`, { token });
    assert.notEqual(
      await Promise.race([heard, sleep(10_000, "stalled", { ref: false })]),
      "stalled",
    );
    waits.push(performance.now() - sentAt);
  }
  for (const open of [...listeners, connection]) open.close();
  const row = [
    `${whole(LISTENERS)} listeners, ${CALLS} calls`,
    whole(Math.min(...waits)),
    whole(Math.max(...waits)),
  ];
  printTable("From `next` to the last listener", ["", "Shortest ms", "Longest ms"], [row]);
}

export default async function challenges(settings) {
  await moves(settings);
  // All of the streams come from one address, which is allowed only a few.
  await withServer(parlor({ env: { PARLOR_RATE_LIMIT: "0" } }), next);
  await inScratchFolder(async (folder) => {
    const groups = await seedBothSizes(folder, { withDaily: true });
    await compareSizes(`A daily challenge, ${DAYS_PLAYED} days played`, groups, LOADS, settings);
  });
}
