/* global window */
import assert from "node:assert/strict";
import { button, enter, heading, link, move, settled, warned } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { call, newChallenge, newClass } from "./support/server.js";

browserTest("closing asks first, and opening again keeps the due day", async (visit) => {
  const room = await newClass(["Amal"]);
  const closesAt = "2099-01-08T23:59:59.000Z";
  for (const pace of ["own", "daily"]) {
    const path = `/challenges/${(await newChallenge(room, ["otter"], { pace, closesAt })).id}`;
    const page = await visit(`#${path}`, { as: room.teacher });
    await page.evaluate(() => {
      const answers = [false, true];
      window.confirm = () => answers.shift();
    });
    await button(page, "Close it now").click();
    await button(page, "Close it now").click();
    await button(page, "Open it again").click();
    await button(page, "Close it now").waitFor();
    const after = await call(path, undefined, room.teacher);
    assert.deepEqual([after.status, after.closesAt, after.version], ["open", closesAt, 3]);
  }
});

browserTest(
  "a pupil whose puzzle is reset starts again, and sees how it went",
  async (visit) => {
    const room = await newClass(["Amal"]);
    const [amal] = room.pupils;
    const { id } = await newChallenge(room, ["otter"]);
    const game = await call(`/challenges/${id}/play`, {}, amal);
    const page = await visit(`#/hangman/${game.id}`, { as: amal });
    await settled(page);
    const teacher = await visit(`#/challenges/${id}`, { as: room.teacher });
    await teacher.getByRole("button", { name: /^Reset/ }).click();
    await teacher.getByRole("button", { name: /^Reset/ }).waitFor({ state: "detached" });
    await page.keyboard.press("z");
    await warned(page, "Your teacher has taken this puzzle back.");
    await link(page, "Start again").click();
    await button(page, "Start: Week 12").click();
    await move(page, () => enter(page, "Know the answer?", "otter"));
    await link(page, "See how it went").click();
    await heading(page, "All done!").waitFor();
    await page.getByRole("region", { name: "Your puzzles" }).getByText(/otter/i).waitFor();
  },
  { expected: /status of 404/ },
);

browserTest(
  "a closing whose reply is lost doesn't ask to be tried again once it has worked",
  async (visit) => {
    const room = await newClass(["Amal"]);
    const { id } = await newChallenge(room, ["otter"]);
    const page = await visit(`#/challenges/${id}`, { as: room.teacher });
    await page.route(`**/challenges/${id}`, async (route) => {
      if (route.request().method() === "GET") return route.continue();
      await route.fetch();
      await route.abort();
    });
    const lost = page.waitForEvent("requestfailed");
    await button(page, "Close it now").click();
    await lost;
    await button(page, "Open it again").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  },
  { expected: /ERR_FAILED/ },
);

browserTest("homework that is past its due day opens again, without one", async (visit) => {
  const room = await newClass(["Amal"]);
  const past = { opensAt: "2020-01-01T00:00:00Z", closesAt: "2020-01-08T00:00:00Z" };
  const path = `/challenges/${(await newChallenge(room, ["otter"], past)).id}`;
  const amal = await visit(`#${path}`, { as: room.pupils[0] });
  await amal.getByText("Closed").waitFor();
  const teacher = await visit(`#${path}`, { as: room.teacher });
  await button(teacher, "Open it again").click();
  await button(amal, "Start: Week 12").click();
  await move(amal, () => enter(amal, "Know the answer?", "otter"));
  await amal.getByText("You earn 9 points.").waitFor();
  assert.equal((await call(path, undefined, room.teacher)).closesAt, null);
});

for (const pace of ["own", "host"]) {
  browserTest(
    `pupils have a way on when a challenge at the ${pace} pace is deleted`,
    async (visit) => {
      const room = await newClass(["Amal", "Ben"]);
      const path = `/challenges/${(await newChallenge(room, ["otter"], { pace })).id}`;
      const [amal, ben] = room.pupils;
      if (pace === "host") await call(`${path}/next`, {}, room.teacher);
      const game = await call(`${path}/play`, {}, amal);
      const playing = await visit(`#/hangman/${game.id}`, { as: amal });
      await playing.getByText("Puzzle 1 of 1").waitFor();
      await call(`/games/hangman/${(await call(`${path}/play`, {}, ben)).id}/quit`, {}, ben);
      const waiting = await visit(`#${path}`, { as: ben });
      await heading(waiting, "Week 12").waitFor();

      const teacher = await visit(`#${path}`, { as: room.teacher });
      await button(teacher, "Delete the challenge").click();
      await heading(waiting, "Week 12").waitFor({ state: "detached" });
      await warned(waiting, "It may have been deleted.");
      await enter(playing, "Know the answer?", "otter");
      await warned(playing, "Your teacher has taken this puzzle back.");
      for (const page of [waiting, playing]) {
        await link(page, "Back to the games").click();
        await page.getByText("Nothing is due.").waitFor();
      }
    },
    { expected: /status of 404 .*\/challenges\// },
  );
}

browserTest("only a teacher gets the form for a challenge", async (visit) => {
  const { group, pupils } = await newClass(["Amal"]);
  const hash = `#/classes/${group.id}/new`;
  await heading(await visit(hash), "Sign in to see this").waitFor();
  await (await visit(hash, { as: pupils[0] })).getByText("Nothing has been set yet.").waitFor();
});

browserTest("the first screen resumes homework, but not a race's old words", async (visit) => {
  const room = await newClass(["Amal"]);
  const [amal] = room.pupils;
  const race = await newChallenge(room, ["otter", "stoat"], { pace: "host" });
  await call(`/challenges/${race.id}/next`, {}, room.teacher);
  await call(`/challenges/${race.id}/play`, {}, amal);
  const homework = await newChallenge(room, ["badger"]);
  const game = await call(`/challenges/${homework.id}/play`, {}, amal);
  const page = await visit("#/", { as: amal });
  await heading(page, "Where you left off").waitFor();
  assert.equal(await link(page, "Resume Hangman").getAttribute("href"), `#/hangman/${game.id}`);
});
