// Before play begins: a search for a stranger, an invitation, and a party's gathering.
import assert from "node:assert/strict";
import { button, onServer, prepared, settled, warned } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { call, newPlayer } from "./support/server.js";

const players = (...names) => Promise.all(names.map(newPlayer));

/** Holds the page's next request for an action until something else has happened. */
const overtake = (page, action, happen) =>
  page.route(`**/${action}`, (route) => happen().then(() => route.continue()), { times: 1 });

browserTest(
  "a press that the game overtakes gives up no game, and removes no other guest",
  async (visit) => {
    const [ada, ben, cy] = await players("Ada", "Ben", "Cy");
    const search = { opponents: ["anyone"], turnSeconds: 301 };
    const page = await visit(await prepared("tic-tac-toe", search, ada), { as: ada });
    await overtake(page, "quit", () => call("/games/tic-tac-toe", search, ben));
    await button(page, "Stop looking").click();
    await warned(page, "The game moved on");
    assert.equal((await onServer(page)).status, "active");

    const seats = [{ kind: "invited" }, { kind: "invited" }];
    const { id, invite } = await call("/games/lingo", { seats }, ada);
    const path = `/games/lingo/${id}`;
    await call(`${path}/join`, { invite }, ben);
    const host = await visit(`#/lingo/${id}`, { as: ada });
    await settled(host);
    await overtake(host, "leave", async () => {
      await call(`${path}/leave`, {}, ben);
      await call(`${path}/join`, { invite }, cy);
    });
    await button(host, "Remove Ben").click();
    await warned(host, "The game moved on");
    assert.equal((await onServer(host)).seats[0].name, "Cy");
  },
  { expected: /status of 412/ },
);
