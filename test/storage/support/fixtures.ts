import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { pathOf } from "../../../scripts/faults/moves";
import { packageFile } from "../../../src/package-files";
import { newSqliteFile } from "../../support/database";
import { clientOf } from "../../support/parlor";
import { openDriver } from "./drivers";
import { playToTheEnd } from "./games";

const fixtureFile = (...name) => packageFile("test", "fixtures", ...name);

export const RELEASES = readdirSync(fixtureFile()).flatMap(
  (name) => /^(.+)\.db$/.exec(name)?.[1] ?? [],
);

/** What that release told its players: see scripts/make-fixture.ts. */
export const toldBy = (release) => JSON.parse(readFileSync(fixtureFile(`${release}.json`), "utf8"));

/** A copy of that release's database, migrated as a start would. */
export async function fileOf(release) {
  const file = newSqliteFile();
  copyFileSync(fixtureFile(`${release}.db`), file);
  await (await openDriver(file)).close();
  return file;
}

export function playersOf(api, { maker, guest }) {
  return { maker: clientOf(api.url, maker.token), guest: clientOf(api.url, guest.token) };
}

/** The game reads as it did, but for its wording and what has been added, and can be finished. */
export async function expectToPlayOn(api, told, name) {
  const { maker, guest } = playersOf(api, told);
  const { message, actions, ...lasting } = told.games[name];
  let { body: game } = await maker.get(pathOf(lasting));
  expect(game).toMatchObject(lasting);
  expect(game.status).not.toBe("finished");

  if (game.status === "waiting") {
    const { invite } = lasting;
    const path = invite ? `${pathOf(game)}/join` : `${told.rematchOf}/rematch`;
    game = (await guest.post(path, { invite })).body;
  }
  const clients = { [told.maker.id]: maker, [told.guest.id]: guest };
  game = await playToTheEnd(game, (playerId) => clients[playerId] ?? api);
  expect(game.status).toBe("finished");
  const { body: history } = await api.get(`${pathOf(game)}/history`);
  expect(new Set(history.events.map(({ version }) => version)).size).toBe(game.version);
}
