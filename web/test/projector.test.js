/* global document */
import assert from "node:assert/strict";
import { button, heading, link, said } from "./support/app.js";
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

browserTest("a due day ends in the class's time zone", async (visit) => {
  const room = await newClass(["Amal"]);
  const { id } = await newChallenge(room, ["otter"]);
  const page = await visit(`#/challenges/${id}`, { as: room.teacher, timezoneId: "Asia/Tokyo" });
  await page.getByLabel("Due").fill("2099-01-08");
  await button(page, "Change the day").click();
  await page.getByText(/Due Friday.*8:59/).waitFor();
});
