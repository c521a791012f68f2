import assert from "node:assert/strict";
import { button, cellsOf, enter, heading, link, said } from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newChallenge, newClass } from "./support/server.js";

browserTest("nobody is behind with homework until it is finished or closed", async (visit) => {
  const school = await newClass(["Amal", "Ben"]);
  const [amal] = school.pupils;
  const { id } = await newChallenge(school, ["cat"], { closesAt: "2099-01-08T23:59:59Z" });
  const game = await call(`/challenges/${id}/play`, {}, amal);
  await call(`/games/hangman/${game.id}/solve`, { answer: "cat" }, amal);
  const page = await visit(`#/classes/${school.group.id}/term`, { as: school.teacher });
  const row = (name) => cellsOf(page, "Gradebook", name);
  await page.getByText("A mark in brackets").waitFor();
  assert.deepEqual(await row("Amal").allTextContents(), ["Amal", "100%", "100%"]);
  assert.deepEqual(await row("Ben").allTextContents(), ["Ben", "", "(0%)"]);

  await page.goto(page.url().replace(/#.*/, `#/challenges/${id}`));
  await button(page, "Close it now").click();
  await button(page, "Open it again").waitFor();
  await page.goBack();
  await row("Ben").getByText("Behind").waitFor();
});

browserTest("a term: marks, a report, revision, practice and reuse", async (visit) => {
  const school = await newClass(["Amal", "Ben"]);
  const {
    teacher,
    group,
    pupils: [amal, ben],
  } = school;
  const other = await call("/groups", { name: "Class 4C" }, teacher);
  const week = await newChallenge(school, ["cat"]);
  const game = await call(`/challenges/${week.id}/play`, {}, amal);
  await call(`/games/hangman/${game.id}/quit`, {}, amal);

  const page = await visit(`#/classes/${group.id}/term`, { as: teacher });
  await cellsOf(page, "Gradebook", "Amal").getByText("Behind").waitFor();
  await inspect(page, "term-gradebook");
  const download = page.waitForEvent("download");
  await button(page, "Download a workbook").click();
  assert.equal((await download).suggestedFilename(), "Class 4B.xlsx");
  await button(page, "Set these as a challenge").click();
  await heading(page, "Revision").waitFor();
  await button(page, "Copy the challenge").click();
  await link(page, "Class 4C").waitFor();

  const phone = await visit("#/", { as: amal, ...PHONE });
  await button(phone, "Practise my words").click();
  for (const letter of "CAT") await button(phone, letter).click();
  await said(phone, "practised all your words");
  await phone.getByText("Learning: 1").waitFor();
  await inspect(phone, "term-practice");
  await link(phone, "Scores").click();
  await heading(phone, "Your homework in Class 4B").waitFor();

  await page.goto(page.url().replace(/#.*/, `#/classes/${group.id}/new`));
  await page.getByLabel("Name of the challenge").fill("Short words");
  await page.locator("textarea").fill("sun");
  await page.getByRole("checkbox", { name: "Only for some pupils" }).check();
  await page.getByRole("checkbox", { name: "Ben" }).check();
  await button(page, "Set it").click();
  await heading(page, "Short words").waitFor();
  const easier = async (pupil) =>
    (await call("/me/challenges", undefined, pupil)).items.find(
      ({ name }) => name === "Short words",
    );
  assert.equal(await easier(amal), undefined);
  assert.equal((await easier(ben)).showStandings, false);

  await page.goto(page.url().replace(/#.*/, `#/classes/${group.id}/term`));
  await link(page, "Amal").click();
  await enter(page, "School id", "0042");
  await heading(page, "Amal (0042)").waitFor();
  await inspect(page, "term-pupil");
  assert.equal(String(await page.pdf()).match(/\/Type \/Page\b/g).length, 1);
  await button(page, "Move the pupil").click();
  await heading(page, "Class 4C").waitFor();
  assert.equal((await call("/me/groups", undefined, amal)).items[0].id, other.id);
});
