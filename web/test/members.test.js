import assert from "node:assert/strict";
import {
  button,
  enter,
  heading,
  keepCode,
  link,
  move,
  onServer,
  settled,
  warned,
} from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newChallenge, newClass, newPlayer } from "./support/server.js";

async function joined({ joinCode }, name) {
  const player = await newPlayer(name);
  await call("/join", { joinCode }, player);
  return player;
}

browserTest("a pupil with a card is offered nothing that only a teacher can do", async (visit) => {
  const page = await visit("#/me", { as: (await newClass(["Amal"])).pupils[0], ...PHONE });
  await page.getByText("Ask your teacher.").waitFor();
  assert.deepEqual(await page.getByRole("button").allTextContents(), ["Sign out", "Go"]);
  await inspect(page, "pupil-account");
  await link(page, "Classes").click();
  await link(page, "Class 4B").waitFor();
  assert.deepEqual(await page.getByRole("button").allTextContents(), ["Go"]);
  await link(page, "Class 4B").click();
  await page.getByText("Nothing has been set yet.").waitFor();
  assert.equal(await page.getByRole("button").count(), 0);
});

browserTest("a member with a name of their own plays outside the class", async (visit) => {
  const { group } = await newClass(["Amal"]);
  const page = await visit("#/", { as: await joined(group, "Grace") });
  await button(page, "Play Hangman").click();
  await settled(page);
  const { groupId, ranked } = await onServer(page);
  assert.deepEqual({ groupId, ranked }, { groupId: null, ranked: true });
});

browserTest(
  "a colleague is made a teacher once it is confirmed, and replaces every card",
  async (visit) => {
    const { teacher: as, group, pupils } = await newClass(["Amal", "Zoë"]);
    const colleague = await joined(group, "Mr Reyes");
    const teacher = await visit(`#/classes/${group.id}`, { as });
    await teacher.locator("summary").filter({ hasText: "Mr Reyes" }).click();
    const asked = teacher.waitForEvent("dialog");
    await button(teacher, "Make a teacher").click();
    assert.match((await asked).message(), /every answer/);
    await button(teacher, "Make a pupil").waitFor();

    const second = await visit(`#/classes/${group.id}`, { as: colleague });
    await button(second, "Get my sign-in code").click();
    await keepCode(second);
    await button(second, "New cards for everyone").click();
    const code = await second.locator(".card", { hasText: "Zoë" }).locator(".code").textContent();
    assert.deepEqual(await second.locator(".card .name").allTextContents(), ["Amal", "Zoë"]);
    const zoe = await visit("#/", { as: pupils[1], ...PHONE });
    await warned(zoe, "If you were given a new card");
    await enter(zoe, "Your code", code);
    await zoe.getByText("Nothing is due.").waitFor();
  },
  { expected: /status of 401/ },
);

browserTest(
  "Back shows a pupil's answer to no classmate, but a teacher sees it",
  async (visit) => {
    const { teacher, group, pupils } = await newClass(["Amal", "Zoë"]);
    await newChallenge({ teacher, group }, ["because"]);
    const shared = await visit("#/", { as: pupils[0] });
    await button(shared, "Start: Week 12").click();
    await move(shared, () => enter(shared, "Know the answer?", "because"));
    const address = shared.url();
    await link(shared, "Amal").click();
    await button(shared, "Sign out").click();
    await heading(shared, "Pull up a chair").waitFor();
    await shared.goBack();
    await shared.goBack();
    await heading(shared, "Sign in to see this game").waitFor();
    await inspect(shared, "private-game");
    const classmate = await visit(address, { as: pupils[1] });
    await heading(classmate, "This game is someone else's").waitFor();
    for (const page of [shared, classmate]) assert.equal(await page.locator(".table").count(), 0);

    await enter(shared, "Your code", (await call("/me/sign-in-code", {}, teacher)).signInCode);
    await link(shared, "Back to the results").waitFor();
  },
  { expected: /status of 40[13]/ },
);

browserTest(
  "a pupil's unfinished game has its picture, and a finished one can be shared",
  async (visit) => {
    const page = await visit("#/", { as: (await newClass(["Amal"])).pupils[0] });
    await button(page, "Play Hangman").click();
    await settled(page);
    await link(page, "Games").click();
    await page.locator(".unfinished img").evaluate((picture) => picture.decode());
    await link(page, "Resume Hangman").click();
    await move(page, () => button(page, "Give up").click());
    await button(page, "Share").click();
    await page.getByLabel("it anywhere!").waitFor();
  },
);

browserTest(
  "signing out leaves nothing of a pupil in the browser, even with no connection",
  async (visit) => {
    const { teacher, group } = await newClass(["Amal"]);
    const members = [{ name: "Zoë" }];
    const { items } = await call(`/groups/${group.id}/members`, { members }, teacher);
    const page = await visit(`#/code/${items[0].signInCode}`);
    await link(page, "Zoë").click();
    await page.getByText("Ask your teacher.").waitFor();
    await page.context().setOffline(true);
    await button(page, "Sign out").click();
    await heading(page, "Pull up a chair").waitFor();
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
    assert.deepEqual(await page.context().cookies(), []);
  },
  { expected: /ERR_INTERNET_DISCONNECTED/ },
);
