/* global document, innerHeight, requestAnimationFrame */
import assert from "node:assert/strict";
import {
  button,
  heading,
  link,
  move,
  onServer,
  prepared,
  press,
  settled,
  sign,
} from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { call, newPlayer, newTeacher } from "./support/server.js";

browserTest("the keys are the game's own, stay in place, and hear AltGr", async (visit) => {
  const page = await visit(await prepared("hangman", { answer: "собака" }), PHONE);
  await settled(page);
  const place = () => button(page, "Я").evaluate((key) => key.offsetTop);
  const before = await place();
  await press(page, "Ж");
  assert.equal(await place(), before);
  const altGr = { key: "к", ctrlKey: true, altKey: true };
  await move(page, () => page.locator("body").dispatchEvent("keydown", altGr));
  assert.equal((await onServer(page)).state.pattern, "____К_");
});

browserTest("a secret's setter only watches, until they hand the device over", async (visit) => {
  const page = await visit(`${await prepared("hangman", { answer: "cat" })}?send`);
  await settled(page);
  await page.goto(page.url().split("#")[0] + "#/");
  await page.getByRole("link", { name: "Resume Hangman" }).click();
  await settled(page);
  await page.keyboard.press("c");
  await button(page, "Let them play on this device").click();
  await press(page, "A");
  assert.equal((await onServer(page)).state.pattern, "_A_");
});

browserTest("leaving a search ends it, and signing out takes one press", async (visit) => {
  const player = await newTeacher("Ada");
  const { id } = await call(
    "/games/tic-tac-toe",
    { opponents: ["anyone"], turnSeconds: 77 },
    player,
  );
  const page = await visit(`#/tic-tac-toe/${id}`, { as: player });
  await page.getByText("Run out of time and you are out of the game.").waitFor();
  await Promise.all([page.waitForResponse(/quit$/), page.goto(page.url().split("#")[0] + "#/")]);
  assert.equal((await call(`/games/tic-tac-toe/${id}`)).status, "finished");
  await link(page, "Sign out here").click();
  await heading(page, "Sign the guest book").waitFor();
});

browserTest("giving up against two computers is no draw", async (visit) => {
  const player = await newPlayer("Ada");
  const opponents = ["computer", "computer"];
  const page = await visit(await prepared("wheel-of-fortune", { opponents }, player), {
    as: player,
  });
  await press(page, "Give up");
  assert.equal(await page.locator(".ending h2").textContent(), "Not this time");
});

const isInSight = (locator) =>
  locator.evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight);

browserTest("six long names leave the clue on a laptop's screen", async (visit) => {
  const name = (number) => `The Magnificent Wolverhampton Wanderers${number}`;
  const seats = [1, 2, 3, 4, 5].map((number) => ({ kind: "local", name: name(number) }));
  const [host, guest] = [await newPlayer("Host"), await newPlayer(name(0))];
  const puzzles = [{ answer: "happy birthday", clue: "Why we are here" }];
  const request = { seats: [{ kind: "invited" }, ...seats], puzzles };
  const { id, invite } = await call("/games/wheel-of-fortune", request, host);
  await call(`/games/wheel-of-fortune/${id}/join`, { invite }, guest);
  const viewport = { width: 1366, height: 768 };
  const page = await visit(`#/wheel-of-fortune/${id}`, { as: host, viewport });
  assert(await isInSight(page.locator(".clue")));
});

browserTest(
  "a guest who takes a name keeps today's puzzle, and the way on is in sight",
  async (visit) => {
    const page = await visit("#/hangman", PHONE);
    await button(page, "Today's puzzle").click();
    await settled(page);
    const daily = page.url();
    await press(page, "Give up");
    assert(await isInSight(link(page, "Another game")));
    await link(page, "Another game").click();
    await sign(page, "Ada");
    await page.goto(daily.replace(/\/[^/]*$/, ""));
    await button(page, "Today's puzzle").click();
    await settled(page);
    assert.equal(page.url(), daily);
  },
);

browserTest("a button keeps still while the pointer rests on its edge", async (visit) => {
  const page = await visit("#/");
  const play = button(page, "Play Hangman");
  await play.scrollIntoViewIfNeeded();
  await page.evaluate(() => document.fonts.ready);
  const { x, y, width, height } = await play.boundingBox();
  await page.mouse.move(x + width / 2, y + height - 1);
  const tops = await play.evaluate(async (element) => {
    const seen = new Set();
    for (let frame = 0; frame < 10; frame += 1) {
      await new Promise(requestAnimationFrame);
      seen.add(element.getBoundingClientRect().top);
    }
    return [...seen];
  });
  assert.deepEqual(tops, [y]);
});
