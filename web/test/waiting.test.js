// Before play begins: a search for a stranger, an invitation, and a party's gathering.
import assert from "node:assert/strict";
import {
  button,
  choose,
  heading,
  link,
  onServer,
  prepared,
  press,
  said,
  settled,
  warned,
} from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { call, newPlayer } from "./support/server.js";

const players = (...names) => Promise.all(names.map(newPlayer));

async function newParty(host, guests, seatCount) {
  const seats = Array.from({ length: seatCount }, () => ({ kind: "invited" }));
  const { id, invite } = await call("/games/lingo", { seats }, host);
  const path = `/games/lingo/${id}`;
  for (const guest of guests) await call(`${path}/join`, { invite }, guest);
  return { path, invite, hash: `#/lingo/${id}` };
}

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

    const { path, invite, hash } = await newParty(ada, [ben], 2);
    const host = await visit(hash, { as: ada });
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

browserTest("a reload that stops a search says so", async (visit) => {
  const ada = await newPlayer("Ada");
  const search = { opponents: ["anyone"], turnSeconds: 302 };
  const page = await visit(await prepared("hangman", search, ada), { as: ada });
  await button(page, "Stop looking").waitFor();
  await page.reload();
  await page.getByText("Your search has stopped").waitFor();
  assert.doesNotMatch(await page.locator(".table").innerText(), /Gave up|quit|guesses left/);
  await button(page, "Search again").click();
  await button(page, "Stop looking").click();
  await heading(page, "Pull up a chair").waitFor();
});

browserTest(
  "a lost seat is told of after a reload, and one given up is offered again",
  async (visit) => {
    const [host, ada] = await players("Host", "Ada");
    const { path, invite, hash } = await newParty(host, [ada], 2);
    const page = await visit(`${hash}?invite=${invite}`, { as: ada, ...PHONE });
    await button(page, "Leave the table").click();
    await heading(page, "Pull up a chair").waitFor();
    await page.goBack();
    await press(page, "Take the seat");
    await call(`${path}/leave`, { seat: 0 }, host);
    await said(page, "You no longer have a seat");
    await page.reload();
    await said(page, "You no longer have a seat");
  },
);

browserTest("a guest who is removed during play is told, and can only watch", async (visit) => {
  const [maker, ada, ben, cy] = await players("Host", "Ada", "Ben", "Cy");
  const { path, hash } = await newParty(maker, [ada, ben, cy], 4);
  await call(`${path}/start`, {}, maker);
  const [host, phone] = [
    await visit(hash, { as: maker }),
    await visit(hash, { as: ada, ...PHONE }),
  ];
  await button(phone, "Guess").waitFor();
  await press(host, "Remove Ada");
  const notice = phone.getByText("The host has taken you out of this game");
  await notice.waitFor();
  await phone.reload();
  await notice.waitFor();
  assert.deepEqual(await phone.getByRole("button").allTextContents(), []);
  await press(host, "Call it off");
  await heading(phone, "Called off").waitFor();
  assert.deepEqual(await phone.getByRole("button").allTextContents(), []);
});

browserTest(
  "a party's guest may leave its rematch, and is told if they have no seat",
  async (visit) => {
    const [host, ada, ben] = await players("Host", "Ada", "Ben");
    const { path, hash } = await newParty(host, [ada, ben], 2);
    await call(`${path}/cancel`, {}, host);
    const { id } = await call(`${path}/rematch`, {}, host);
    const [adas, bens] = [await visit(hash, { as: ada }), await visit(hash, { as: ben })];
    await button(adas, "Join the rematch").click();
    await heading(adas, "You're in!").waitFor();
    assert.deepEqual(await adas.getByRole("button").allTextContents(), ["Leave the table"]);
    await call(`/games/lingo/${id}/leave`, { seat: 1 }, host);
    await said(bens, "You no longer have a seat in the rematch.");
  },
);

browserTest("a party's typed puzzles aren't left behind without a question", async (visit) => {
  const page = await visit("#/party", { as: await newPlayer("Host") });
  await page.getByLabel("Your own puzzles").fill("happy birthday");
  await page.getByLabel("Your own puzzles").blur();
  await page.getByText("1 puzzle, 0 with a clue").waitFor();
  await page.evaluate(() => (globalThis.confirm = () => !(globalThis.wasAsked = true)));
  await link(page, "Games").click();
  await page.waitForFunction(() => globalThis.wasAsked);
  await button(page, "Open the table").click();
  await heading(page, "Invite the players").waitFor();
});

browserTest(
  "a secret for a friend by link gives its setter no seat, and no rematch",
  async (visit) => {
    const page = await visit("#/hangman", { as: await newPlayer("Ada") });
    await choose(page, "A friend, by link");
    await page.getByLabel("set a secret").fill("otter");
    await button(page, "Start the game").click();
    await heading(page, "Your secret is set").waitFor();
    const { id, seats } = await onServer(page);
    assert.deepEqual(
      seats.map(({ playerId }) => playerId),
      [null],
    );
    await call(`/games/hangman/${id}/solve`, { answer: "otter" });
    await link(page, "Another game").waitFor();
    assert.equal(await button(page, "Rematch").count(), 0);
  },
);
