import assert from "node:assert/strict";
import { button, enter, heading, link, sign, warned } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { call, newClass as newSchool, newPlayer } from "./support/server.js";

async function newClass(visit) {
  const page = await visit("#/classes");
  await sign(page, "Ms Okafor");
  await enter(page, "Name of the class", "4B");
  await page.getByLabel("I have kept my code").check();
  await button(page, "Carry on").click();
  return page;
}

browserTest(
  "a write whose reply is lost is done once, however often it is pressed",
  async (visit) => {
    const page = await newClass(visit);
    await page.route("**/members", async (route) => {
      await route.fetch();
      await route.abort();
    });
    await page.getByLabel("Pupils' names").fill("Amal");
    await button(page, "Check the names").click();
    await page.getByText("will be added").waitFor();
    await button(page, "Add pupils").click();
    await warned(page, "may not have gone through");
    await page.unroute("**/members");
    await button(page, "Add pupils").click();
    await page.locator(".card .code").waitFor();
    assert.equal(await page.locator(".people > li").count(), 2);
  },
  { expected: /ERR_FAILED/ },
);

browserTest("unsaved work is kept by someone who chooses to stay", async (visit) => {
  const page = await newClass(visit);
  await link(page, "Set a challenge").click();
  await page.getByLabel("The words").fill("otter");
  const address = page.url();
  await page.evaluate(() => (globalThis.confirm = () => !(globalThis.wasAsked = true)));
  await link(page, "Games").click();
  await page.waitForFunction(() => globalThis.wasAsked);
  await page.waitForURL(address);
  assert.equal(await page.getByLabel("The words").inputValue(), "otter");
});

browserTest(
  "typed words that could be read two ways are shown before they are set",
  async (visit) => {
    const page = await newClass(visit);
    await link(page, "Set a challenge").click();
    await page.getByLabel("Name of the challenge").fill("Films");
    await page.getByLabel("The words").fill("Lights, camera, action");
    // Submitted from inside the field, so that nothing was read before.
    await page.getByLabel("The words").evaluate((field) => field.form.requestSubmit());
    await warned(page, "Check how your puzzles were read");
    await button(page, "Keep each line whole").click();
    await page.getByText("1 puzzle, 0 with a clue: “LIGHTS, CAMERA, ACTION”").waitFor();
    const sent = page.waitForResponse("**/challenges");
    await button(page, "Set it").click();
    assert.equal((await (await sent).json()).puzzleCount, 1);
  },
);

browserTest("the second click of a double click sends no form", async (visit) => {
  const page = await newClass(visit);
  await page.getByLabel("Pupils' names").fill("Amal");
  await button(page, "Check the names").dispatchEvent("click", { detail: 2 });
  assert.equal(await page.getByLabel("Pupils' names").count(), 1);
  await button(page, "Check the names").click();
  await page.getByText("will be added").waitFor();
});

browserTest("corrected names are not dropped without a question", async (visit) => {
  const page = await newClass(visit);
  await page.getByLabel("Pupils' names").fill("Amal");
  await button(page, "Check the names").click();
  await page.getByLabel("Name 1").fill("Amal K");
  await page.evaluate(() => (globalThis.confirm = () => false));
  await button(page, "Start again").click();
  assert.equal(await page.getByLabel("Name 1").inputValue(), "Amal K");
});

browserTest("what is typed while a list is being saved is kept", async (visit) => {
  const as = await newPlayer("Ada");
  const { id } = await call("/word-lists", { items: [{ answer: "otter" }] }, as);
  const page = await visit(`#/lists/${id}`, { as });
  await page.getByLabel("Answer 1").fill("stoat");
  const held = new Promise((resolve) => page.route("**/entries?*", resolve, { times: 1 }));
  await button(page, "Save the changes").click();
  const reading = await held;
  await page.getByLabel("Clue 1").fill("Brown");
  const reread = page.waitForResponse(`**/word-lists/${id}`);
  await reading.continue();
  await reread;
  assert.equal(await page.getByLabel("Clue 1").inputValue(), "Brown");
});

browserTest(
  "leaving a class works at the second press, if the first one's reply is lost",
  async (visit) => {
    const { group } = await newSchool(["Amal"]);
    const as = await newPlayer("Ada");
    await call("/join", { joinCode: group.joinCode }, as);
    const page = await visit(`#/classes/${group.id}`, { as });
    const loseReply = (route) => route.fetch().then(() => route.abort());
    await page.route("**/members/*", loseReply, { times: 1 });
    await button(page, "Leave this class").click();
    await warned(page, "may not have gone through");
    await button(page, "Leave this class").click();
    await heading(page, "Start a class").waitFor();
  },
  { expected: /ERR_FAILED|status of 403/ },
);
