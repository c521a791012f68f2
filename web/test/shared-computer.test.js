/* global document */
import assert from "node:assert/strict";
import { encode } from "uqr";
import { button, enter, heading, link, settled, warned } from "./support/app.js";
import { APP_URL, browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newClass, newPlayer } from "./support/server.js";

const ownDevice = (page) => page.getByLabel("This is my own device").first();

async function newCard() {
  const { teacher, group } = await newClass(["Amal"]);
  const members = [{ name: "Zoë" }];
  return (await call(`/groups/${group.id}/members`, { members }, teacher)).items[0].signInCode;
}

/** The app in a browser that was closed and opened again, which keeps no session's cookie. */
async function reopened(visit, page) {
  const { cookies, origins } = await page.context().storageState();
  const storageState = { origins, cookies: cookies.filter(({ expires }) => expires > 0) };
  return visit("#/", { storageState });
}

async function newTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(APP_URL + hash);
  return tab;
}

async function historyOf(page) {
  const session = await page.context().newCDPSession(page);
  return JSON.stringify(
    (await session.send("Page.getNavigationHistory")).entries.map(({ url, title }) => [url, title]),
  );
}

browserTest("a card's QR code lacks its last four, which are typed", async (visit) => {
  const { teacher: as, group } = await newClass(["Amal"]);
  const teacher = await visit(`#/classes/${group.id}`, { as });
  await teacher.getByLabel("Pupils' names").fill("Zoë");
  await button(teacher, "Check the names").click();
  await teacher.getByText("will be added").waitFor();
  await button(teacher, "Add pupils").click();
  const code = (await teacher.locator(".card .code").textContent()).replaceAll("-", "");
  const address = `${APP_URL}#/card/${code.slice(0, 8)}`;
  const drawn = await teacher.locator(".card .qr-code path").getAttribute("d");
  const dark = encode(address, { border: 3, ecc: "M" }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? [`M${x} ${y}`] : [])),
  );
  assert.deepEqual(drawn.match(/M\d+ \d+/g), dark);

  const page = await visit(address, PHONE);
  await enter(page, "The last four", "AB");
  await warned(page, "Type the last four");
  await inspect(page, "card");
  await enter(page, "The last four", code.slice(8).toLowerCase());
  await link(page, "Zoë").click();
  await heading(page, "Hello, Zoë").waitFor();
  assert.doesNotMatch(await historyOf(page), new RegExp(`${code.slice(0, 4)}|Zoë`));
  await link(await reopened(visit, page), "Sign in").waitFor();
});

browserTest("a card with its whole code in its link signs in for the session", async (visit) => {
  const code = await newCard();
  const page = await visit(`#/code/${code}`);
  await link(page, "Zoë").waitFor();
  assert(!(await historyOf(page)).includes(code));
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  await link(await reopened(visit, page), "Sign in").waitFor();

  const tab = await newTab(page, "#/me");
  await ownDevice(tab).check();
  await page.waitForFunction(() => localStorage.length > 0);
  await link(await reopened(visit, tab), "Zoë").waitFor();
  await ownDevice(tab).uncheck();
  await button(tab, "Sign out").click();
  await link(page, "Sign in").waitFor();
  assert.equal(await page.evaluate(() => document.cookie), "");
});

browserTest("a typed code outlasts the browser only on one's own device", async (visit) => {
  const code = await newCard();
  for (const isOwn of [false, true]) {
    const page = await visit("#/");
    await ownDevice(page).setChecked(isOwn);
    await enter(page, "Your code", code);
    await link(page, "Zoë").waitFor();
    await link(await reopened(visit, page), isOwn ? "Zoë" : "Sign in").waitFor();
  }
});

browserTest("a pupil whom an earlier release stored stays for one more session", async (visit) => {
  const { group, pupils } = await newClass(["Amal"]);
  const page = await visit("#/", { as: { ...pupils[0], managedBy: group.id } });
  await page.getByText("Nothing is due.").waitFor();
  await link(await reopened(visit, page), "Sign in").waitFor();
});

browserTest("a guest finds their seat again by the game's code, in a new tab", async (visit) => {
  const options = { opponents: ["invited"] };
  const { joinCode } = await call("/games/tic-tac-toe", options, await newPlayer("Host"));
  const page = await visit(`#/code/${joinCode}`);
  await enter(page, "Your name", "Ada");
  await settled(page);
  const tab = await newTab(page, `#/code/${joinCode}`);
  await button(tab, "Join as Ada").click();
  await settled(tab);
  assert.equal(tab.url(), page.url());
  await link(await reopened(visit, page), "Sign in").waitFor();
});

browserTest(
  "a refused name is explained, and stays in its field",
  async (visit) => {
    const page = await visit(`#/code/${(await newClass(["Zoë"])).group.joinCode}`);
    // The shortest key that chance can give must still be long enough.
    await page.evaluate(() => {
      let count = 0;
      crypto.getRandomValues = (values) => values.fill(0).fill((count += 1), 0, 1);
    });
    for (const [name, words] of [
      ["zoe", "add the first letter of your surname"],
      ["Shit", "That name can't be used here."],
    ]) {
      await enter(page, "Your name", name);
      await warned(page, words);
      assert.equal(await page.getByLabel("Your name").inputValue(), name);
    }
    await inspect(page, "name-refused");
    await enter(page, "Your name", "Zoë B");
    const code = await page.locator(".card .code").textContent();
    await page.reload();
    assert.equal(await page.locator(".card .code").textContent(), code);
  },
  { expected: /status of (409|422)/ },
);

browserTest(
  "a card that wrong codes have locked says what to do",
  async (visit) => {
    const code = await newCard();
    const wrong = Array.from({ length: 12 }, (_, n) => `${code.slice(0, 10)}ZZ${10 + n}`);
    for (const signInCode of wrong) await assert.rejects(call("/tokens", { signInCode }));
    const page = await visit("#/");
    await enter(page, "Your code", code);
    await warned(page, /Wait a minute.*ask your teacher for a new one/);
  },
  { expected: /status of 429/ },
);
