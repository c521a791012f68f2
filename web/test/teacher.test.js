import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, cellsOf, enter, heading, keepCode, link, sign } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newChallenge, newClass } from "./support/server.js";

const codeOn = (page) => page.locator(".card .code").textContent();
const poster = (page, code) => page.locator(".poster .code").filter({ hasText: code });

browserTest("a teacher must keep her code with her first class, and only then", async (visit) => {
  const page = await visit("#/classes");
  await sign(page, "Ms Okafor");
  await enter(page, "Name of the class", "Class 4B");
  const signInCode = await codeOn(page);
  await inspect(page, "keep-code");
  await button(page, "Carry on").click();
  await page.reload();
  assert.equal(await codeOn(page), signInCode);
  assert.equal(await heading(page, "People").count(), 0);
  await keepCode(page);
  await heading(page, "People").waitFor();
  assert(!JSON.stringify(await page.context().storageState()).includes(signInCode));

  const elsewhere = await visit("#/classes");
  await enter(elsewhere, "Your code", signInCode);
  await link(elsewhere, "Teach a class").waitFor();
  await link(elsewhere, "Ms Okafor").waitFor();
  await link(elsewhere, "Classes").click();
  await enter(elsewhere, "Name of the class", "Class 5C");
  await heading(elsewhere, "People").waitFor();
  assert.equal((await call("/tokens", { signInCode })).name, "Ms Okafor");
});

browserTest("a new code signs her other devices out, unless she says not to", async (visit) => {
  const { teacher: as } = await newClass(["Amal"]);
  const laptop = await call("/tokens", await call("/me/sign-in-code", {}, as));
  const page = await visit("#/me", { as });
  const offer = page.getByLabel("sign my other devices out");
  await offer.uncheck();
  await button(page, "Make a new code").click();
  await keepCode(page);
  await call("/me", undefined, laptop);

  await offer.check();
  await inspect(page, "new-code");
  const signingOut = page.waitForResponse((reply) => reply.request().method() === "DELETE");
  await button(page, "Make a new code").click();
  await signingOut;
  await assert.rejects(call("/me", undefined, laptop), /401/);
  await call("/me", undefined, as);
});

browserTest("the class page and the projector show the join code that works", async (visit) => {
  const school = await newClass(["Amal"]);
  const { teacher: as, group } = school;
  const path = `/groups/${group.id}`;
  const race = await newChallenge(school, ["otter"], { pace: "host" });
  const page = await visit(`#/classes/${group.id}`, { as });
  const viewport = { width: 1280, height: 720 };
  const projector = await visit(`#/challenges/${race.id}/projector`, { as, viewport });
  let shown = group.joinCode;
  async function bothShowANewCode() {
    await poster(page, shown).waitFor({ state: "detached" });
    const { joinCode, joinCodeExpiresAt } = await call(path, undefined, as);
    for (const screen of [page, projector]) {
      await poster(screen, joinCode).waitFor();
      assert.equal(await screen.locator("time").getAttribute("datetime"), joinCodeExpiresAt);
    }
    shown = joinCode;
    return Date.parse(joinCodeExpiresAt) - Date.now();
  }

  await page.locator("summary").filter({ hasText: "Amal" }).click();
  await button(page, "Remove").click();
  await bothShowANewCode();
  await button(page, "Make one for a week").click();
  assert.equal(Math.round((await bothShowANewCode()) / 86_400_000), 7);

  await call(`${path}/join-code`, { expiresAt: new Date(Date.now() + 2000).toISOString() }, as);
  await page.getByText("Nobody can join by themselves just now.").waitFor();
  await button(projector, "Make a join code").click();
  await poster(projector).waitFor();
  assert.equal(Math.round((await bothShowANewCode()) / 3_600_000), 1);
  await inspect(projector, "projector-code");
});

browserTest("the gradebook shows and downloads all of 120 words", async (visit) => {
  const school = await newClass(["Amal"]);
  const [amal] = school.pupils;
  const words = [..."abcdefghijkl"].flatMap((one) =>
    [..."mnopqrstuv"].map((two) => `zz${one}${two}`),
  );
  const { id } = await newChallenge(school, words);
  for (const answer of words) {
    const game = await call(`/challenges/${id}/play`, {}, amal);
    await call(`/games/hangman/${game.id}/solve`, { answer }, amal);
  }
  const page = await visit(`#/challenges/${id}`, { as: school.teacher });
  const marks = cellsOf(page, "Pupils by words", "Amal").filter({ hasText: "✓" });
  await marks.first().waitFor();
  assert.equal(await marks.count(), 120);
  const saving = page.waitForEvent("download");
  await button(page, "Download the gradebook").click();
  const csv = await readFile(await (await saving).path(), "utf8");
  assert.equal(new Set(csv.match(/zz[a-z]{2}/gi)).size, 120);

  const pupil = await visit(page.url(), { as: amal });
  const rows = pupil.getByRole("region", { name: "Your puzzles" }).locator("tbody tr");
  await rows.first().waitFor();
  assert.equal(await rows.count(), 120);
});
