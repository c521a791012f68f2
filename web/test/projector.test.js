/* global document, window */
import assert from "node:assert/strict";
import { button, heading, link, said, warned } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { call, newChallenge, newClass } from "./support/server.js";

browserTest(
  "a covered projector hears the news, skips no word and names the winner",
  async (visit) => {
    const room = await newClass(["Amal"]);
    const { id } = await newChallenge(room, ["otter"], { pace: "host" });
    const page = await visit(`#/challenges/${id}`, { as: room.teacher });
    await page.getByLabel("Show the answers here").waitFor();
    assert.equal(await heading(page, "Results").count(), 0);
    await link(page, "Open the projector view").click();
    await button(page, "Start the race").waitFor();
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
      const next = document.querySelector(".actions button");
      next.click();
      setTimeout(() => next.click(), 180);
    });
    await heading(page, "Puzzle 1 of 1").waitFor();
    const game = await call(`/challenges/${id}/play`, {}, room.pupils[0]);
    await call(`/games/hangman/${game.id}/solve`, { answer: "otter" }, room.pupils[0]);
    await page.locator(".figures", { hasText: "Finished1" }).waitFor();
    await button(page, "End the race").click();
    await said(page, "Amal wins!");
    await page.getByText(/The last answer was otter/i).waitFor();
  },
);

browserTest(
  "the projector names who it is waiting for, and tells of a lost connection",
  async (visit) => {
    const room = await newClass(["Amal", "Ben"]);
    const { id } = await newChallenge(room, ["otter", "stoat"], { pace: "host" });
    const page = await visit(`#/challenges/${id}/projector`, { as: room.teacher });
    const names = page.locator(".waiting li");
    await heading(page, "2 are in this race").waitFor();
    await call(`/groups/${room.group.id}/members`, { members: [{ name: "Cy" }] }, room.teacher);
    await heading(page, "3 are in this race").waitFor();

    await button(page, "Start the race").click();
    await heading(page, "Puzzle 1 of 2").waitFor();
    await call(`/challenges/${id}/play`, {}, room.pupils[0]);
    const game = await call(`/challenges/${id}/play`, {}, room.pupils[1]);
    await call(`/games/hangman/${game.id}/solve`, { answer: "otter" }, room.pupils[1]);
    await heading(page, "Waiting for 2").waitFor();
    assert.deepEqual(await names.allTextContents(), ["Amal", "Cy"]);

    await page.route("**/*", (route) => route.abort());
    await page.evaluate(() => window.stop());
    await warned(page, "The connection to Parlor is lost.");
    await page.unrouteAll();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await names.first().waitFor();
  },
  { expected: /net::ERR_/ },
);

browserTest("a class of 32 fits a projector of 1366 by 768", async (visit) => {
  const room = await newClass(Array.from({ length: 32 }, (_, n) => `Maximilian Fitzgerald ${n}`));
  const { id } = await newChallenge(room, ["otter", "stoat"], { pace: "host" });
  const viewport = { width: 1366, height: 768 };
  const page = await visit(`#/challenges/${id}/projector`, { as: room.teacher, viewport });
  async function fits() {
    await page.evaluate(() => document.fonts.ready);
    const { y, height } = await page.locator(".stage").boundingBox();
    assert(y + height <= viewport.height, `It ends at ${y + height}.`);
  }
  await heading(page, "32 are in this race").waitFor();
  await fits();

  await button(page, "Start the race").click();
  await heading(page, "Waiting for 32").waitFor();
  for (const pupil of room.pupils.slice(0, 8)) {
    const game = await call(`/challenges/${id}/play`, {}, pupil);
    await call(`/games/hangman/${game.id}/solve`, { answer: "otter" }, pupil);
  }
  await button(page, "Next puzzle").click();
  for (const words of ["8 pupils solved it", "and 24 more", "Show more"])
    await page.getByText(words).waitFor();
  await fits();
});

browserTest(
  "a Next whose reply is lost doesn't ask to be pressed again once it has worked",
  async (visit) => {
    const room = await newClass(["Amal"]);
    const { id } = await newChallenge(room, ["otter", "stoat"], { pace: "host" });
    const page = await visit(`#/challenges/${id}/projector`, { as: room.teacher });
    await page.route("**/next", (route) => route.fetch().then(() => route.abort()));
    await button(page, "Start the race").click();
    await heading(page, "Puzzle 1 of 2").waitFor();
    await button(page, "Next puzzle").click({ trial: true });
    assert.equal(await page.getByRole("alert").count(), 0);
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "the wall shows no dead join code, and after Back no hidden standings",
  async (visit) => {
    const room = await newClass(["Amal", "Ben"]);
    const { id } = await newChallenge(room, ["otter"], { pace: "host", showStandings: false });
    await call(`/challenges/${id}/next`, {}, room.teacher);
    const page = await visit(`#/challenges/${id}`, { as: room.teacher });
    await link(page, "Open the projector view").click();
    await page.getByText(room.group.joinCode).waitFor();
    const { joinCode } = await call(`/groups/${room.group.id}/join-code`, {}, room.teacher);
    await page.getByText(joinCode).waitFor();

    await page.goBack();
    await heading(page, "This challenge").waitFor();
    assert.equal(await heading(page, "Standings").count(), 0);
    await page.getByLabel("Show the answers here").check();
    await heading(page, "Standings").waitFor();
  },
);

browserTest("a due day ends in the class's time zone", async (visit) => {
  const room = await newClass(["Amal"]);
  const { id } = await newChallenge(room, ["otter"]);
  const page = await visit(`#/challenges/${id}`, { as: room.teacher, timezoneId: "Asia/Tokyo" });
  await page.getByLabel("Due").fill("2099-01-08");
  await button(page, "Change the day").click();
  await page.getByText(/Due Friday.*8:59/).waitFor();
});
