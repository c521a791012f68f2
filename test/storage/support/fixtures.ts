import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import pg from "pg";
import { packageFile } from "../../../src/package-files";
import { copyToPostgres, tablesOf } from "../../../src/storage/copy";
import { migrationsAfter } from "../../../src/storage/migrations";
import { newDatabase, newSqliteFile, POSTGRES_URL } from "../../support/database";
import { clientOf } from "../../support/parlor";
import { pathOf } from "../../support/playing";
import { openDriver } from "./drivers";
import { playToTheEnd } from "./games";

const fixtureFile = (...name) => packageFile("test", "fixtures", ...name);

export const RELEASES = readdirSync(fixtureFile()).flatMap(
  (name) => /^(.+)\.db$/.exec(name)?.[1] ?? [],
);

/** What that release told its players: see scripts/fixture/make.ts. */
export const toldBy = (release) => JSON.parse(readFileSync(fixtureFile(`${release}.json`), "utf8"));

/** A copy of the file as that release left it. */
export function releasedFile(release) {
  const file = newSqliteFile();
  copyFileSync(fixtureFile(`${release}.db`), file);
  return file;
}

export function schemaOf(release) {
  const database = new Database(releasedFile(release));
  const version = database.pragma("user_version", { simple: true });
  database.close();
  return version;
}

/** A copy of that release's database, migrated as a start would. */
export async function fileOf(release) {
  const file = releasedFile(release);
  await (await openDriver(file)).close();
  return file;
}

const bytesAsHex = (_name, value) =>
  value?.type === "Buffer" ? `\\x${Buffer.from(value.data).toString("hex")}` : value;

/** The same rows in PostgreSQL, under that release's schema, with every later migration to come. */
export async function releasedPostgres(release) {
  const source = new Database(releasedFile(release));
  const url = await newDatabase();
  const target = new pg.Client(url);
  await target.connect();
  try {
    const version = source.pragma("user_version", { simple: true });
    for (const script of migrationsAfter(0, "postgres").slice(0, version)) {
      await target.query(script);
    }
    await target.query(`CREATE TABLE parlor_migrations (version INTEGER PRIMARY KEY);
                        INSERT INTO parlor_migrations SELECT generate_series(1, ${version})`);
    for (const { name: table } of tablesOf(source)) {
      await target.query(
        `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`,
        [JSON.stringify(source.prepare(`SELECT * FROM ${table}`).all(), bytesAsHex)],
      );
    }
    return url;
  } finally {
    source.close();
    await target.end();
  }
}

export async function copiedToPostgres(release) {
  const url = await newDatabase();
  await copyToPostgres(await fileOf(release), url);
  return url;
}

/** The ways in which a release's data reaches this one. Each gives a database's location. */
export const WAYS = POSTGRES_URL
  ? { "migrated in PostgreSQL": releasedPostgres, "after parlor copy": copiedToPostgres }
  : { "migrated in SQLite": releasedFile };
export const CASES = RELEASES.flatMap((release) => Object.keys(WAYS).map((way) => [release, way]));

export function playersOf(api, { maker, guest }) {
  return { maker: clientOf(api.url, maker.token), guest: clientOf(api.url, guest.token) };
}

/** A reply without what a later release may put differently: its wording, and the actions on offer. */
export function lastingPartOf(reply, alsoChanged = []) {
  const isLasting = (name) => !["message", "actions", ...alsoChanged].includes(name);
  return JSON.parse(JSON.stringify(reply), (name, value) => (isLasting(name) ? value : undefined));
}

const TABLE_ACTIONS = ["start", "leave", "skip", "cancel"];
const movesOf = ({ actions }) => actions.filter((action) => !TABLE_ACTIONS.includes(action));

/** The game reads as it did, but for its wording and what has been added, and can be finished. */
export async function expectToPlayOn(api, told, name) {
  const { maker, guest } = playersOf(api, told);
  const before = told.games[name];
  let { body: game } = await maker.get(pathOf(before));
  expect(game).toMatchObject(lastingPartOf(before));
  expect(game.status).not.toBe("finished");
  if (game.status === "active") expect(movesOf(game)).toEqual(movesOf(before));

  if (game.status === "waiting") {
    const { invite } = before;
    const path = invite ? `${pathOf(game)}/join` : `${told.rematchOf}/rematch`;
    game = (await guest.post(path, { invite })).body;
  }
  const clients = { [told.maker.id]: maker, [told.guest.id]: guest };
  game = await playToTheEnd(game, (playerId) => clients[playerId] ?? api);
  expect(game.status).toBe("finished");
  const { body: history } = await api.get(`${pathOf(game)}/history`);
  expect(new Set(history.events.map(({ version }) => version)).size).toBe(game.version);
}
