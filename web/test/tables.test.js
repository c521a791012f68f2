/* global document */
import assert from "node:assert/strict";
import {
  button,
  cellsOf,
  choose,
  heading,
  link,
  prepared,
  press,
  rematch,
  said,
  settled,
  start,
} from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newPlayer, newTable } from "./support/server.js";

const WHEEL = { wheel: [500], answer: "board games night" };
const players = (...names) => Promise.all(names.map(newPlayer));
const seat = (page, text) =>
  page.getByRole("list", { name: "Players" }).getByRole("listitem").filter({ hasText: text });

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

browserTest(
  "a hidden tab tells of my turn, which is mine at once, with a countdown",
  async (visit) => {
    const [ada, ben] = await players("Ada", "Ben");
    const { path, hash } = await newTable("wheel-of-fortune", [ada, ben], {
      ...WHEEL,
      turnSeconds: 300,
    });
    const page = await visit(hash, { as: ben });
    await settled(page);
    await setHidden(page, true);
    for (const letter of "BRDZ") {
      await call(`${path}/spin`, {}, ada);
      await call(`${path}/guess`, { letter }, ada);
    }
    await page.waitForFunction(() => document.title.startsWith("Your turn!"));
    await setHidden(page, false);
    assert(await button(page, "Spin").isEnabled());
    assert.equal(await button(page, "Skip ahead").count(), 0);
    assert.match(await page.getByRole("timer").textContent(), /^[345]:\d\d left$/);
  },
);

browserTest(
  "seats show who is out and who I am, and a latecomer is told the table is full",
  async (visit) => {
    const [ada, ben, cy] = await players("Ada", "Ben", "Cy");
    const { path, hash, invite } = await newTable("wheel-of-fortune", [ada, ben, cy], WHEEL);
    const page = await visit(hash, { as: ben });
    await press(page, "Give up");
    await call(`${path}/spin`, {}, ada);
    await page.reload();
    await seat(page, "Ben (you)").getByText("Gave up").waitFor();
    assert.equal(await button(page, "Give up").count(), 0);
    await inspect(page, "seat-out");
    await (await visit(`${hash}?invite=${invite}`)).getByText("This table is full").waitFor();
  },
);

browserTest("a friend's controls are off during a local seat's turn", async (visit) => {
  const [ada, ben] = await players("Ada", "Ben");
  const options = { ...WHEEL, opponents: ["local", "invited"] };
  const { path, hash } = await newTable("wheel-of-fortune", [ada, ben], options);
  await call(`${path}/solve`, { answer: "wrong" }, ada);
  const [mine, friends] = [await visit(hash, { as: ada }), await visit(hash, { as: ben })];
  await Promise.all([settled(mine), settled(friends)]);
  assert(await button(mine, "Spin").isEnabled());
  assert(await button(friends, "Spin").isDisabled());
});

browserTest(
  "the first to ask for anyone can only leave, and an empty search has no rematch",
  async (visit) => {
    const [ada, ben] = await players("Ada", "Ben");
    const options = { opponents: ["anyone", "anyone"] };
    const hash = await prepared("wheel-of-fortune", options, ada);
    await call("/games/wheel-of-fortune", options, ben);
    const [first, second] = [await visit(hash, { as: ada }), await visit(hash, { as: ben })];
    await settled(first);
    assert.deepEqual(await first.getByRole("button").allTextContents(), ["Stop looking"]);
    await inspect(first, "looking");
    await button(first, "Stop looking").click();
    await seat(second, "Ada").waitFor({ state: "detached" });
    await button(second, "Stop looking").click();
    await heading(second, "Pull up a chair").waitFor();
    await second.goBack();
    await heading(second, "Called off").waitFor();
    assert.equal(await button(second, "Rematch").count(), 0);
  },
);

browserTest(
  "strangers are paired and rated, and a rematch that is called off says so",
  async (visit) => {
    const pages = [];
    for (const player of await players("Rated Ada", "Rated Ben")) {
      const page = await visit("#/tic-tac-toe", { as: player });
      await choose(page, "Anyone online");
      await start(page);
      if (pages.push(page) === 1) await heading(page, "Looking for an opponent…").waitFor();
    }
    const [ada, ben] = pages;
    await seat(ada, "Rated Ben").waitFor();
    await press(ben, "Give up");
    await seat(ada, "(you)")
      .getByText(/Rating \+\d+/)
      .waitFor();

    await rematch(ada);
    await seat(ada, "Rated Ben").getByText("Yet to accept").waitFor();
    await button(ben, "Join the rematch").waitFor();
    await press(ada, "Call it off");
    await said(ben, "The rematch was called off.");

    await link(ada, "Scores").click();
    await choose(ada, "Tic-tac-toe");
    const rating = await cellsOf(ada, "Ratings", "Rated Ada").nth(1).textContent();
    assert(Number(rating.replace(",", "")) > 1500, rating);
    await inspect(ada, "ratings");
  },
);

browserTest(
  "no replay of a computer's turn runs down my clock, and a timeout shows on its seat",
  async (visit) => {
    const [ada, ben, cy] = await players("Ada", "Ben", "Cy");
    const hurried = await newTable("wheel-of-fortune", [ada, ben, cy], {
      ...WHEEL,
      turnSeconds: 5,
    });
    const options = {
      wheel: [500],
      answer: "jazzy quiz",
      opponents: ["computer"],
      turnSeconds: 300,
      seed: 1,
    };
    const page = await visit(await prepared("wheel-of-fortune", options, cy), { as: cy });
    await press(page, "Spin");
    await button(page, "B").click();
    await said(page, "Computer");
    assert(await button(page, "Spin").isEnabled());

    await page.goto(page.url().replace(/#.*/, hurried.hash));
    await seat(page, "Ada").getByText("Out of time").waitFor();
  },
);
