// Fills a database without HTTP: a few games are really played, and stored again and again under new
// ids and players by Parlor's own statements.
import { statSync } from "node:fs";
import { act } from "../dist/services/games/act.js";
import { digest, newId } from "../dist/services/core/ids.js";
import { createParlor } from "../dist/services/core/parlor.js";
import { createPlayer } from "../dist/services/features/players/players.js";
import { FEATURES } from "../dist/services/features.js";
import { batchOf, creating } from "../dist/services/games/store.js";
import { startGame } from "../dist/services/games/start.js";
import { insertFinishedGame } from "../dist/storage/games/finished/games.js";
import { findLatestChange } from "../dist/storage/games/read.js";
import { saveChange } from "../dist/storage/games/save.js";
import { SNAPSHOT_FORMAT } from "../dist/storage/snapshot.js";
import { openDatabase } from "../dist/storage/open.js";
import { insertPlayer } from "../dist/storage/players/players.js";
import { insertToken } from "../dist/storage/players/tokens.js";
import { chooseMove, pick } from "./load/games.mjs";

export const GAME_NAMES = ["hangman", "wheel-of-fortune", "tic-tac-toe", "lingo"];
const SAMPLES_A_GAME = 50;
const GAMES_A_WRITE = 20_000;

export const tokenOf = (player) => `bench-${player}`;

export const parlorOn = (db) =>
  createParlor({
    db,
    now: Date.now,
    features: FEATURES,
    hostWords: null,
    secret: "",
    retentionDays: null,
  });

/** Ranked games, each as the list of its versions. */
async function playSamples(names) {
  const db = await openDatabase(":memory:");
  const parlor = parlorOn(db);
  const caller = await createPlayer(parlor, "Bench");
  const samples = [];
  for (const name of names.flatMap((each) => Array(SAMPLES_A_GAME).fill(each))) {
    let { game } = await startGame(parlor, name, {}, caller);
    const changes = [await findLatestChange(db, game.id)];
    while (game.status === "active") {
      const [action, body = {}] = chooseMove(name, game);
      ({ game } = await act(parlor, { game: name, id: game.id, caller, action, body }));
      changes.push(await findLatestChange(db, game.id));
    }
    samples.push(changes);
  }
  await db.close();
  return samples;
}

async function storeAgain(parlor, changes, playerId) {
  const last = changes.at(-1);
  const seats = last.match.seats.with(0, { ...last.match.seats[0], playerId });
  const match = { ...last.match, id: newId(Date.now()), ownerId: playerId, seats };
  const text = {
    snapshot: JSON.stringify(match),
    history: changes.map(({ events }) => JSON.stringify(events)),
  };
  const packed = insertFinishedGame({ ...match, format: SNAPSHOT_FORMAT, tokenless: 0 }, text);
  const change = { match, events: last.events };
  const { statements } = (await batchOf(parlor, creating(change))).batch;
  const unpacked = saveChange(parlor.db, null, change);
  return [packed, ...statements.slice(unpacked.length)];
}

/** Gives the size of the file, in bytes. */
export async function seed(file, { games, players, names = GAME_NAMES }) {
  const samples = await playSamples(names);
  const db = await openDatabase(file);
  async function store(statements) {
    if (await db.commit(statements)) throw new Error("Seeding met a conflict");
  }

  // A gigabyte of cache, since each write touches players all over the file.
  await store([{ sql: "PRAGMA cache_size = -1000000", params: [] }]);
  const createdAt = Date.now();
  const ids = Array.from({ length: players }, () => newId(Date.now()));
  await store(
    ids.flatMap((id, index) => [
      insertPlayer({ id, name: `Player ${index}`, createdAt }),
      insertToken(id, { id, createdAt }, digest(tokenOf(index))),
    ]),
  );
  const parlor = parlorOn(db);
  for (let stored = 0; stored < games; stored += GAMES_A_WRITE) {
    const length = Math.min(GAMES_A_WRITE, games - stored);
    const batches = Array.from({ length }, () => storeAgain(parlor, pick(samples), pick(ids)));
    await store((await Promise.all(batches)).flat());
  }
  await db.close();
  return statSync(file).size;
}
