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
  "the projector names who is waiting, and tells of a lost connection",
  async (visit) => {
    const room = await newClass(["Amal", "Ben"]);
    const { id } = await newChallenge(room, ["otter", "stoat"], { pace: "host" });
    const page = await visit(`#/challenges/${id}/projector`, { as: room.teacher });
    const names = page.locator(".waiting li");
    await heading(page, "2 are in this race").waitFor();
    await call(`/groups/${room.group.id}/members`, { members: [{ name: "Cy" }] }, room.teacher);
    await heading(page, "3 are in this race").waitFor();
    assert.deepEqual(await names.allTextContents(), ["Amal", "Ben", "Cy"]);

    await button(page, "Start the race").click();
    await heading(page, "Puzzle 1 of 2").waitFor();
    await call(`/challenges/${id}/play`, {}, room.pupils[0]);
    const game = await call(`/challenges/${id}/play`, {}, room.pupils[1]);
    await call(`/games/hangman/${game.id}/solve`, { answer: "otter" }, room.pupils[1]);
    await heading(page, "1 has finished and is waiting").waitFor();
    assert.deepEqual(await names.allTextContents(), ["Ben"]);

    await page.route("**/*", (route) => route.abort());
    await page.evaluate(() => window.stop());
    await warned(page, "The connection to Parlor is lost.");
    await page.unrouteAll();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await names.waitFor();
  },
  { expected: /net::ERR_/ },
);

browserTest("a due day ends in the class's time zone", async (visit) => {
  const room = await newClass(["Amal"]);
  const { id } = await newChallenge(room, ["otter"]);
  const page = await visit(`#/challenges/${id}`, { as: room.teacher, timezoneId: "Asia/Tokyo" });
  await page.getByLabel("Due").fill("2099-01-08");
  await button(page, "Change the day").click();
  await page.getByText(/Due Friday.*8:59/).waitFor();
});
