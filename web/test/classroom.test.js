import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  button,
  cellsOf,
  choose,
  enter,
  heading,
  keepCode,
  link,
  move,
  press,
  rematch,
  settled,
  sign,
  warned,
} from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { use } from "./support/keyboard.js";
import { newClass } from "./support/server.js";

const solve = (page, answer) => move(page, () => enter(page, "Know the answer?", answer));

async function setChallenge(teacher, name, words, ...choices) {
  await use(teacher, link(teacher, "Set a challenge"));
  await teacher.getByLabel("Name of the challenge").fill(name);
  for (const choice of choices) await choose(teacher, choice);
  await teacher.getByLabel("The words").fill(words);
  if (choices.length === 0) await inspect(teacher, "new-challenge");
  await use(teacher, button(teacher, "Set it"));
  await heading(teacher, name).waitFor();
}

browserTest(
  "a teacher sets homework, two pupils do it, and she sees how it went",
  async (visit) => {
    const teacher = await visit("#/classes");
    await sign(teacher, "Ms Okafor");
    await inspect(teacher, "classes");
    await use(teacher, teacher.getByLabel("Name of the class"), "Class 4B");
    await keepCode(teacher);
    await teacher.getByLabel("Pupils' names").fill("1. Amal\r\n2. Zoë B\r\n\r\n3. Absent Al\r\n");
    await button(teacher, "Check the names").click();
    await teacher.getByText("will be added").waitFor();
    await use(teacher, button(teacher, "Add pupils"));
    const cardOf = (name) => teacher.locator(".card").filter({ hasText: name }).locator(".code");
    const codes = [await cardOf("Amal").textContent(), await cardOf("Zoë B").textContent()];
    await inspect(teacher, "class");
    await teacher.emulateMedia({ media: "print" });
    assert.match(await teacher.locator("body").innerText(), /^Absent Al\n[^]*Keep it secret!\s*$/);
    await teacher.emulateMedia({ media: "screen" });
    await setChallenge(teacher, "Week 12", "because\nisland: Land in the sea\n");

    const amal = await visit("#/", PHONE);
    await use(amal, amal.getByLabel("Your code"), codes[0]);
    await button(amal, "Start: Week 12").waitFor();
    await inspect(amal, "pupil-lobby");
    await use(amal, button(amal, "Start: Week 12"));
    await press(amal, "Z");
    await solve(amal, "because");
    await amal.getByText("You earn 8 points.").waitFor();
    await inspect(amal, "pupil-solved");
    await rematch(amal, "Next puzzle");
    await amal.getByText("Land in the sea").waitFor();
    await amal.getByText("Puzzle 2 of 2").waitFor();
    await solve(amal, "island");
    await link(amal, "See how it went").click();
    await heading(amal, "All done!").waitFor();
    await cellsOf(amal, "Your puzzles", "BECAUSE").first().waitFor();
    await inspect(amal, "pupil-results");

    const zoe = await visit(`#/code/${codes[1]}`, PHONE);
    await button(zoe, "Start: Week 12").click();
    await solve(zoe, "because");
    await rematch(zoe, "Next puzzle");
    await press(zoe, "Give up");

    const row = (name) => cellsOf(teacher, "Pupils by words", name);
    await row("Zoë B").getByText("✗").waitFor();
    assert.deepEqual(await row("Amal").allTextContents(), [
      "Amal",
      "2",
      "17",
      "✓ 1",
      "✓ 0",
      "Reset",
    ]);
    assert.deepEqual(await row("Absent Al").allTextContents(), ["Absent Al", "0", "0", "", "", ""]);
    const hardest = teacher.getByRole("list", { name: "The hardest words" }).getByRole("listitem");
    await hardest
      .first()
      .filter({ hasText: /ISLAND +1 of 2 solved it/i })
      .waitFor();
    await inspect(teacher, "results");
    const saving = teacher.waitForEvent("download");
    await use(teacher, button(teacher, "Download the gradebook"));
    assert.match(await readFile(await (await saving).path(), "utf8"), /\nZoë B,,2,1,9,/);
    await teacher.getByLabel("Due").fill("2099-01-08");
    await button(teacher, "Change the day").click();
    await teacher.getByText(/Due Thursday,? (8 January|January 8)/).waitFor();
    await button(teacher, "Close it now").click();
    await button(teacher, "Open it again").waitFor();
    await button(teacher, "Reset Zoë B").click();
    await row("Zoë B").getByText("✗").waitFor({ state: "detached" });
  },
);

browserTest(
  "a latecomer joins by the class's code, and is renamed, given a new card and removed",
  async (visit) => {
    const { teacher: as, group } = await newClass(["Amal"]);
    const pupil = await visit(`#/code/${group.joinCode}`, PHONE);
    await enter(pupil, "Your name", "zoe");
    await heading(pupil, "You're in!").waitFor();
    await inspect(pupil, "joined-class");
    await link(pupil, "I wrote it down").click();
    await pupil.getByText("Nothing is due.").waitFor();

    const teacher = await visit(`#/classes/${group.id}`, { as });
    await use(teacher, teacher.locator("summary").filter({ hasText: "zoe" }));
    await enter(teacher, "New name for zoe", "Zoë");
    await teacher.getByLabel("New name for Zoë").waitFor();
    await inspect(teacher, "member");
    await use(teacher, button(teacher, "New card"));
    const code = await teacher.locator(".card .code").textContent();
    await pupil.reload();
    await warned(pupil, "If you were given a new card");
    await enter(pupil, "Your code", code);
    await link(pupil, "Zoë").waitFor();

    await use(teacher, button(teacher, "Remove"));
    await teacher.getByText("Zoë").first().waitFor({ state: "detached" });
    await use(teacher, button(teacher, "Stop this code"));
    await button(teacher, "Make a join code").waitFor();
    await use(teacher, button(teacher, "Delete the class"));
    await heading(teacher, "Start a class").waitFor();
  },
  // The page reads the join code every few seconds, and one such read may cross the deletion.
  { expected: /status of 401|status of 404 \S.*\/groups\/[\w-]+$/ },
);

browserTest("a live race runs from the projector, with two pupils", async (visit) => {
  const { teacher: as, group, pupils } = await newClass(["Amal", "Zoë"]);
  const teacher = await visit(`#/classes/${group.id}`, {
    as,
    viewport: { width: 1280, height: 720 },
  });
  await setChallenge(teacher, "Friday race", "otter\nbadger", "Live race");
  await use(teacher, link(teacher, "Open the projector view"));
  const [amal, zoe] = await Promise.all(pupils.map((as) => visit("#/", { as, ...PHONE })));
  for (const page of [amal, zoe]) await button(page, "Join the race: Friday race").click();
  await heading(amal, "Get ready!").waitFor();
  await inspect(amal, "race-waiting");
  await inspect(teacher, "projector-waiting");

  await use(teacher, button(teacher, "Start the race"));
  await solve(amal, "otter");
  await press(zoe, "Q");
  await teacher.locator(".figures").filter({ hasText: "Still playing1Finished1" }).waitFor();
  assert.doesNotMatch(await teacher.locator("main").innerText(), /otter/i);
  await button(teacher, "Next puzzle").click({ trial: true });
  await use(teacher, button(teacher, "Next puzzle"));
  await teacher.getByText(/The last answer was otter/i).waitFor();
  for (const page of [zoe, amal]) {
    await page.getByText("Puzzle 2 of 2").waitFor();
    await solve(page, "badger");
  }
  await cellsOf(teacher, "Standings", "Zoë").first().waitFor();
  await inspect(teacher, "projector");
  await button(teacher, "End the race").click({ trial: true });
  await use(teacher, button(teacher, "End the race"));
  await heading(teacher, "The race is over").waitFor();
  await link(zoe, "The race is over. See who won!").click();
  await cellsOf(zoe, "Standings", "Amal").first().waitFor();
  assert.deepEqual(await cellsOf(zoe, "Standings", "Amal").allTextContents(), [
    "1 Amal",
    "18",
    "2",
  ]);
});

browserTest(
  "a daily puzzle ends with the streak, the distribution and a result to share",
  async (visit) => {
    const { teacher: as, group, pupils } = await newClass(["Amal"]);
    const teacher = await visit(`#/classes/${group.id}`, { as });
    await setChallenge(teacher, "Word of the day", "guava\nmango", "Lingo", "One a day");
    const amal = await visit("#/", { as: pupils[0], ...PHONE, permissions: ["clipboard-read"] });
    await button(amal, "Today's puzzle: Word of the day").click();
    await settled(amal);
    for (const word of ["again", "guava"]) await move(amal, () => enter(amal, "Your guess", word));
    await amal.locator(".figures").filter({ hasText: "Streak1" }).waitFor();
    assert.match(await amal.locator(".bars [aria-current=true]").textContent(), /^1 miss +1$/);
    await button(amal, "Share").click();
    await amal.getByText("Copied.").waitFor();
    assert.match(
      await amal.evaluate(() => navigator.clipboard.readText()),
      /🟨🟨🟩⬜⬜\n🟩🟩🟩🟩🟩$/u,
    );
    await inspect(amal, "daily");
  },
);

browserTest("a pupil's own games count on the class's leaderboard", async (visit) => {
  const amal = await visit("#/", { as: (await newClass(["Amal"])).pupils[0] });
  await button(amal, "Play Hangman").click();
  await press(amal, "Give up");
  await link(amal, "Games").click();
  await link(amal, "Options for Lingo").click();
  await button(amal, "Today's puzzle").click();
  await settled(amal);
  await link(amal, "Scores").click();
  await cellsOf(amal, "Leaders", "Amal").first().waitFor();
});
