import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  cellsOf,
  choose,
  enter,
  heading,
  link,
  move,
  press,
  said,
  sign,
  start,
  warned,
} from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { use } from "./support/keyboard.js";
import { newClass, newPlayer } from "./support/server.js";
import { workbook } from "./support/workbook.js";

const upload = (page, name, buffer) =>
  page.getByLabel("File").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
const answer = (page, text) =>
  page
    .getByRole("region", { name: "The first entries" })
    .getByRole("rowheader", { name: text })
    .waitFor();

async function save(page, name) {
  await button(page, "Save the list").click();
  await heading(page, name).waitFor();
}

browserTest(
  "a list is uploaded as it is, played from and deleted",
  async (visit) => {
    const page = await visit("#/lists");
    await sign(page, "Ada");
    const csv = "word,category,clue\ncafé,Places,Coffee is served here\n1234,Numbers,No letters\n";
    await upload(page, "week 12.csv", Buffer.from(`\ufeff${csv}`, "utf16le"));
    await said(page, "Found 1 entry. 1 line skipped:");
    await save(page, "week 12");
    await inspect(page, "word-lists");

    await button(page, "Play Hangman").click();
    await page.getByText("Coffee is served here").waitFor();
    for (const letter of "CAFE") await press(page, letter);
    await page.getByRole("img", { name: "C A F É" }).waitFor();

    await link(page, "Games").click();
    await link(page, "Options for Wheel of Fortune").click();
    await page.getByLabel("Words", { exact: true }).selectOption("week 12");
    assert.equal(await button(page, "Today's puzzle").count(), 0);
    await start(page);
    await move(page, () => enter(page, "Know the answer?", "cafe"));
    await heading(page, "Well played!").waitFor();

    await link(page, "Word lists").click();
    await page.route("**/word-lists/*", (route) => route.fulfill({ status: 500 }), { times: 1 });
    await button(page, "Delete").click();
    await warned(page, "Parlor could not do that");
    await button(page, "Delete").click();
    await heading(page, "week 12").waitFor({ state: "detached" });
  },
  { expected: /status of 500/ },
);

browserTest(
  "a refused file is mended, its doubt settled, and a second list starts afresh",
  async (visit, t) => {
    const folder = await mkdtemp(join(tmpdir(), "parlor-lists-"));
    t.after(() => rm(folder, { recursive: true }));
    const file = join(folder, "animals.csv");
    const page = await visit("#/lists", { as: await newPlayer("Ada") });
    await writeFile(file, "123\n456\n");
    await page.getByLabel("File").setInputFiles(file);
    await page.getByRole("alert").waitFor();
    await button(page, "Choose another file").click();
    await writeFile(file, "English,Spanish\ndog,perro\ncat,gato\nspider,araña\n");
    await page.getByLabel("File").setInputFiles(file);
    await answer(page, "dog");
    assert.doesNotMatch(await page.locator("main").innerText(), /\w=|\bsend\b/i);
    await inspect(page, "preview");
    await use(page, button(page, "Read it the other way").first());
    await answer(page, "perro");
    await page.getByLabel("Column 1").selectOption("Answers");
    await answer(page, "dog");
    await page.getByLabel("Column 2").selectOption("Answers");
    await answer(page, "araña");
    await page.getByLabel("Language").selectOption({ label: "Spanish (español)" });
    await save(page, "animals");
    await page.getByText("3 entries · Spanish").waitFor();

    await upload(
      page,
      "spellings.xlsx",
      workbook({ Autumn: ["leaf", "acorn"], Winter: ["frost", "sledge"] }),
    );
    await answer(page, "acorn");
    assert.equal(await page.getByLabel("Language").inputValue(), "English");
    await button(page, "Read the sheet Winter").click();
    await answer(page, "sledge");
    await save(page, "spellings");
  },
  { expected: /status of 422/ },
);

browserTest("a pasted list is edited, played by a stranger and set to a class", async (visit) => {
  const { teacher, group } = await newClass(["Amal"]);
  const page = await visit("#/lists", { as: teacher });
  await page.getByLabel("Or paste the words").fill("otter\nbadgre\nfox");
  await use(page, button(page, "Preview"));
  await save(page, "My words");
  await use(page, link(page, "Edit or share"));
  await page.getByLabel("Answer 2").fill("badger");
  await page.getByLabel("Clue 2").fill("It has stripes");
  await button(page, "Remove OTTER").click();
  await use(page, button(page, "Save the changes"));
  await said(page, "Saved 2 entries.");
  await inspect(page, "list");

  const stranger = await visit(await page.getByLabel("Anyone with this link").inputValue());
  await button(stranger, "Play Lingo").waitFor();
  await inspect(stranger, "shared-list");
  await button(stranger, "Play Lingo").click();
  await stranger.getByText("It has stripes").waitFor();
  await move(stranger, () => enter(stranger, "Your guess", "badger"));
  await heading(stranger, "Well played!").waitFor();

  await page.goto(page.url().replace(/#.*/, `#/classes/${group.id}/new`));
  await page.getByLabel("Name of the challenge").fill("Animals");
  for (const choice of ["Lingo", "From my list"]) await choose(page, choice);
  await button(page, "Set it").click();
  await page.getByText("Lingo can't play 1 entry").waitFor();
  await inspect(page, "skipped");
  await link(page, "Go to the challenge").click();
  await cellsOf(page, "Pupils by words", "badger").first().waitFor();
});

browserTest("a preview is fixed by hand, and the editor shows what was saved", async (visit) => {
  const page = await visit("#/lists", { as: await newPlayer("Ada") });
  const words = Array.from({ length: 25 }, (_, at) => `word${String.fromCharCode(97 + at)}`);
  await page.getByLabel("Or paste the words").fill([...words, "vacca"].join("\n"));
  await button(page, "Preview").click();
  await answer(page, "worda");
  await button(page, "Fix entries by hand").click();
  await page.getByLabel("Answer 26").fill("vaca");
  await inspect(page, "preview-by-hand");
  await save(page, "My words");

  await link(page, "Edit or share").click();
  assert.equal(await page.getByLabel("Answer 26").inputValue(), "VACA");
  await page.getByLabel("Answer 1", { exact: true }).fill("vaca");
  await button(page, "Save the changes").click();
  await said(page, "Saved 25 entries.");
  await page.getByLabel("Answer 26").waitFor({ state: "detached" });

  await page.getByLabel("Language").selectOption({ label: "Spanish (español)" });
  await page.getByText("25 entries · Spanish").waitFor();
});

browserTest("a row of words keeps its other words when one column is left out", async (visit) => {
  const page = await visit("#/lists", { as: await newPlayer("Ada") });
  await page
    .getByLabel("Or paste the words")
    .fill("cat, dog, horse, sheep\nred, green, blue, pink\none, two, three, four");
  await button(page, "Preview").click();
  await said(page, "Found 12 entries.");
  assert.equal(await page.getByLabel("Column 3").inputValue(), "Answers");
  await page.getByLabel("Column 2").selectOption("Leave it out");
  await said(page, "Found 9 entries.");
});

browserTest("a class list is shown, and corrected, before anyone is added", async (visit) => {
  const { teacher, group } = await newClass(["Amal"]);
  const page = await visit(`#/classes/${group.id}`, { as: teacher });
  const csv =
    "Last name,First name,Email,Student ID\nOkonkwo,Mira,m@example.org,41\nLee,Tim,t@example.org,42\n";
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };
  await page.getByLabel("Or choose a class list").setInputFiles(file);
  assert.equal(await page.getByLabel("Name 1").inputValue(), "Mira Okonkwo");
  assert.equal(await page.getByLabel("School id 2").inputValue(), "42");
  assert.equal(await page.locator(".people > li").count(), 2);
  await page.getByLabel("Name 2").fill("Tom Lee");
  await inspect(page, "roster");

  await button(page, "Add pupils").click();
  await page.locator(".card", { hasText: "Tom Lee" }).waitFor();
  assert.deepEqual(await page.locator(".card .name").allTextContents(), [
    "Mira Okonkwo",
    "Tom Lee",
  ]);
});
