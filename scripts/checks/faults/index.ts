// Plays games from many clients while killing the server, then checks that nothing acknowledged
// was lost or doubled.   npm run faults -- [--kills 20] [--clients 32] [--postgres]
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { newSqliteFile } from "../../lib/cleanup";
import { startCluster } from "../../lib/postgres";
import { runScript } from "../../lib/script";
import { auditHistories, auditReceipts, auditScores } from "./audit";
import { auditClassroom, keepClassBusy, openClassroom } from "./challenges";
import { clientOf } from "./client";
import { type Fleet, startFleet } from "./fleet";
import { auditLeague, keepLeagueBusy, openLeague } from "./league";
import { keepPlaying, type Player, type Run } from "./playing";

const MOVES_BETWEEN_KILLS = [200, 600] as const;
const PROBLEMS_SHOWN = 5;

function readFlags() {
  const { values } = parseArgs({
    options: {
      kills: { type: "string", default: "20" },
      clients: { type: "string", default: "32" },
      postgres: { type: "boolean", default: false },
    },
  });
  function count(flag: "kills" | "clients", least: number): number {
    const value = Number(values[flag]);
    if (Number.isInteger(value) && value >= least) return value;
    throw new Error(`--${flag} must be a whole number, ${least} or more.`);
  }
  return { kills: count("kills", 1), clients: count("clients", 2), postgres: values.postgres };
}

async function enrol(fleet: Fleet, clients: number): Promise<Run> {
  const client = clientOf(fleet);
  const players: Player[] = [];
  while (players.length < clients) {
    players.push((await client<Player>("/players", { body: { name: "Player" } })).body);
  }
  const counts = { moves: 0, retried: 0, replayed: 0 };
  const ledger = { events: new Map(), latest: new Map(), problems: [], ...counts };
  return { client, players, ledger, isOver: false };
}

/** Returns the number of kills, which is short if a client met a problem. */
async function playUnderFire(
  run: Run,
  fleet: Fleet,
  kills: number,
  playing: Promise<void>[],
): Promise<number> {
  let killed = 0;
  try {
    for (; ; killed++) {
      const due = run.ledger.moves + randomInt(...MOVES_BETWEEN_KILLS);
      while (run.ledger.moves < due && !run.isOver) await sleep(5);
      if (killed === kills || run.isOver) return killed;
      // Otherwise the kill would always come just after a round of replies.
      await sleep(randomInt(100));
      await fleet.killOne();
    }
  } finally {
    run.isOver = true;
    await Promise.all(playing);
  }
}

async function check(fleet: Fleet, kills: number, clients: number): Promise<void> {
  const run = await enrol(fleet, clients);
  const classroom = await openClassroom(run);
  const league = await openLeague(run);
  const killed = await playUnderFire(run, fleet, kills, [
    ...run.players.map((player, index) => keepPlaying(run, player, index)),
    ...keepClassBusy(run, classroom),
    ...keepLeagueBusy(run, league),
  ]);
  await auditReceipts(run);
  await auditHistories(run);
  const recounted = await auditClassroom(run, classroom);
  const ratedGames = await auditLeague(run, league);
  let results = 0;
  for (const player of run.players) results += await auditScores(run, player);

  const { moves, events, retried, replayed, problems } = run.ledger;
  console.log(`${killed} kills, ${clients} clients, ${events.size} games`);
  console.log(`${moves} moves acknowledged, ${retried} of them after a retry`);
  console.log(`${replayed} retried moves had been stored before the kill`);
  console.log(`${results} results and ${recounted.games} games of challenges recounted`);
  console.log(
    `${recounted.words} word records recounted, with ${recounted.practised} games of practice`,
  );
  console.log(`${ratedGames} rated games added up`);
  if (problems.length > 0) {
    const shown = problems.slice(0, PROBLEMS_SHOWN).map((problem) => problem.slice(0, 400));
    throw new Error(`${problems.length} problems, among them:\n${shown.join("\n")}`);
  }
  console.log("Every history holds each acknowledged move once. Every score equals its recount.");
}

runScript(async () => {
  const { kills, clients, postgres } = readFlags();
  console.log(postgres ? "PostgreSQL, two processes" : "SQLite, one process");
  const database = postgres ? (await startCluster()).url : newSqliteFile();
  await check(await startFleet(database, postgres ? 2 : 1), kills, clients);
});
