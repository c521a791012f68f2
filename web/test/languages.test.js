/* global document */
import assert from "node:assert/strict";
import { button, cellsOf, choose, heading, move, onServer, settled } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { LOCALES, sayIn } from "./support/catalogues.js";
import { readerOf } from "./support/reader.js";
import { newPlayer } from "./support/server.js";

const OWN_WORDS = "Okafor Amal Zoë Otters Week Friday luna nube";

async function startClass({ open, type, click, field, say, look, lookInPrint }) {
  const teacher = await open("#/classes");
  await type(teacher, "parts.your-name", "Okafor");
  await field(teacher, "classes.name-of-the-class").waitFor();
  await look(teacher, "classes");
  await type(teacher, "classes.name-of-the-class", "Otters");
  await teacher.getByLabel(say("account.i-have-kept-my")).check();
  await look(teacher, "keep-code");
  await click(teacher, "account.carry-on");
  await field(teacher, "classes.pupils-names").fill("Amal\nZoë");
  await click(teacher, "classes.check-the-names");
  await teacher.getByText(say("classes.pupils-to-add", { count: 2 })).waitFor();
  await look(teacher, "roster");
  await click(teacher, "classes.add-pupils");
  const code = await teacher.locator(".card", { hasText: "Amal" }).locator(".code").textContent();
  await look(teacher, "class");
  await lookInPrint(teacher, "printed-cards");
  return { teacher, code };
}

async function setChallenge({ follow, click, field, say, look }, teacher, name, pace) {
  await follow(teacher, "classes.set-a-challenge");
  await field(teacher, "teacher.name-of-the-challenge").fill(name);
  await choose(teacher, say(pace));
  await field(teacher, "teacher.the-words").fill("luna\nnube");
  await look(teacher, `setting-${name}`);
  await click(teacher, "teacher.set-it");
  await heading(teacher, name).waitFor();
}

const solve = ({ type }, page, answer) =>
  move(page, () => type(page, "hangman.know-the-answer", answer));

async function doHomework(reader, teacher, pupil) {
  const { say, click, follow, headed, shows, look } = reader;
  const start = button(
    pupil,
    say("challenge.play-named", { action: say("challenge.start"), name: "Week" }),
  );
  await start.waitFor();
  await look(pupil, "pupil-lobby");
  await start.click();
  await move(pupil, () => button(pupil, "Z").click());
  await look(pupil, "homework");
  await solve(reader, pupil, "luna");
  await shows(pupil, "table.you-earn-points", { count: 8 });
  await look(pupil, "homework-solved");
  await click(pupil, "table.next-puzzle");
  await shows(pupil, "table.puzzle-puzzle-of-total", { puzzle: 2, total: 2 });
  await move(pupil, () => click(pupil, "table.give-up-text"));
  await follow(pupil, "table.see-how-it-went");
  await headed(pupil, "challenge.all-done");
  await cellsOf(pupil, say("challenge.your-puzzles"), "NUBE").first().waitFor();
  await look(pupil, "pupil-results");

  await cellsOf(teacher, say("teacher.pupils-by-words"), "Amal").getByText("✗").waitFor();
  await teacher.locator("input[type=date]").fill("2099-01-08");
  await click(teacher, "teacher.change-the-day");
  await teacher
    .getByText(new Date(2099, 0, 8).toLocaleString(reader.locale, { weekday: "long" }))
    .waitFor();
  await look(teacher, "results");
}

async function runRace(reader, teacher, pupil) {
  const { say, click, follow, headed, look } = reader;
  await follow(teacher, "teacher.open-the-projector-view");
  await follow(pupil, "app.games");
  await click(pupil, "challenge.play-named", {
    action: say("challenge.join-the-race"),
    name: "Friday",
  });
  await headed(pupil, "challenge.get-ready");
  await look(pupil, "race-waiting");
  await look(teacher, "projector-waiting");
  await click(teacher, "teacher.start-the-race");
  await solve(reader, pupil, "luna");
  await look(pupil, "race-solved");
  await click(teacher, "teacher.next-puzzle");
  await cellsOf(teacher, say("challenge.standings"), "Amal").first().waitFor();
  await button(teacher, say("teacher.end-the-race")).waitFor();
  await look(teacher, "projector");
  await click(teacher, "teacher.end-the-race");
  await headed(teacher, "teacher.the-race-is-over");
  await look(teacher, "projector-over");
}

async function readReport({ say, follow, look, lookInPrint }, teacher) {
  await follow(teacher, "term.open");
  const amal = cellsOf(teacher, say("term.gradebook"), "Amal").getByRole("link").first();
  await amal.waitFor();
  await look(teacher, "gradebook");
  await amal.click();
  await teacher.getByText("NUBE").waitFor();
  await look(teacher, "report");
  await lookInPrint(teacher, "printed-report");
}

for (const locale of LOCALES) {
  browserTest(
    `in ${locale}, a class does homework, runs a race and gets a report`,
    async (visit) => {
      const reader = readerOf(locale, visit, OWN_WORDS);
      const { teacher, code } = await startClass(reader);
      const classroom = teacher.url();
      await setChallenge(reader, teacher, "Week", "teacher.own-pace");
      const pupil = await reader.open("#/");
      await reader.type(pupil, "account.your-code", code);
      await doHomework(reader, teacher, pupil);
      await teacher.goto(classroom);
      await setChallenge(reader, teacher, "Friday", "teacher.live-race");
      await runRace(reader, teacher, pupil);
      await teacher.goto(classroom);
      await readReport(reader, teacher);
      reader.finish();
    },
  );
}

const langOf = (page) => page.evaluate(() => document.documentElement.lang);
const cataloguesLoaded = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /(\w+)\.generated/.exec(name)?.[1] ?? []),
  );

browserTest(
  "the app follows the browser, until its menu chooses for this device",
  async (visit) => {
    const [spanish, french] = [sayIn("es"), sayIn("fr")];
    const page = await visit("#/", { locale: "es-MX" });
    await button(page, spanish("lobby.play-game", { game: "Ahorcado" })).click();
    await settled(page);
    assert.deepEqual([await langOf(page), await cataloguesLoaded(page)], ["es", ["es"]]);
    assert.equal((await onServer(page)).options.language, "es");

    const menu = page.getByLabel(spanish("app.locale"));
    const names = await menu.locator("option").allTextContents();
    for (const name of ["Deutsch", "English", "Español", "Français"]) assert(names.includes(name));
    await menu.selectOption("Français");
    await button(page, french("table.hint")).click();
    await button(page, french("table.play-the-hint")).waitFor();
    await page
      .getByText((await onServer(page, "?locale=fr")).message)
      .first()
      .waitFor();

    const tab = await page.context().newPage();
    await tab.goto(page.url().replace(/#.*/, "#/lingo"));
    await button(tab, french("options.todays-puzzle")).click();
    await settled(tab);
    assert.deepEqual([await langOf(tab), await cataloguesLoaded(tab)], ["fr", ["fr"]]);
    assert.equal((await onServer(tab)).options.language, "fr");

    await heading(await visit("#/", { locale: "ja" }), "Pull up a chair").waitFor();
  },
);

browserTest(
  "a list is in the reader's language, unless its words are in another",
  async (visit) => {
    const { open, click, shows, say } = readerOf("fr", visit, "");
    const as = await newPlayer("Ada");
    for (const [words, language, answer] of [
      ["chien\nmaison\ncheval", "fr"],
      ["zorblax\nkissa\nkoira", "fr"],
      ["horse\nhouse\nwindow", null],
      ["niño\nperro\nventana", "es", "lists.it-is-in-name"],
    ]) {
      const page = await open("#/lists", { as });
      await page.locator("textarea").fill(words);
      await click(page, "lists.preview");
      if (answer) await click(page, answer, { name: "espagnol" });
      await shows(page, "lists.found-entries", { count: 3 });
      const saved = page.waitForResponse((reply) => reply.status() === 201);
      await page.getByRole("button", { name: say("lists.save-the-list"), disabled: false }).click();
      assert.equal((await (await saved).json()).language, language);
    }
  },
);

browserTest("a look at a screen finds a stray word, and one that doesn't fit", async (visit) => {
  const { open, headed, look, faults } = readerOf("de", visit, "W".repeat(40));
  const page = await open("#/");
  await headed(page, "lobby.pull-up-a-chair");
  await page.locator("h1").evaluate((title) => title.append(` Loading ${"W".repeat(40)}`));
  await look(page, "lobby");
  assert.deepEqual(faults, [
    "lobby: loading is in no catalogue",
    `lobby: ${"W".repeat(40)} is broken`,
  ]);
});
