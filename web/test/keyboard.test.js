import assert from "node:assert/strict";
import { button, handOver, heading, link, move, onServer } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { tabTo, use } from "./support/keyboard.js";

async function startWithSecret(visit, title, secret) {
  const page = await visit("#/");
  await use(page, link(page, `Options for ${title}`));
  await use(page, page.getByLabel("set a secret"), secret);
  await handOver(page);
  return page;
}

browserTest("Hangman by keyboard alone, into the rematch", async (visit) => {
  const page = await startWithSecret(visit, "Hangman", "tea");
  await move(page, () => use(page, button(page, "A")));
  for (const letter of "te") await move(page, () => page.keyboard.press(letter));
  assert.equal(await page.locator(":focus").textContent(), "Well played!");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await button(page, "Hint").waitFor();
  assert.equal((await onServer(page)).status, "active");
});

browserTest("Wheel of Fortune by keyboard alone", async (visit) => {
  const page = await visit("#/wheel-of-fortune");
  await tabTo(page, page.getByRole("radio", { name: "Classic" }));
  await page.keyboard.press("ArrowRight");
  await use(page, page.getByLabel("set a secret"), "toot");
  await handOver(page);
  await move(page, () => use(page, button(page, "Spin")));
  await move(page, () => page.keyboard.press("t"));
  await move(page, () => use(page, button(page, "O")));
  await heading(page, "Well played!").waitFor();
});

browserTest("Lingo by keyboard alone", async (visit) => {
  const page = await startWithSecret(visit, "Lingo", "guava");
  for (const word of ["again", "guava"]) await move(page, () => page.keyboard.type(`${word}\n`));
  await heading(page, "Well played!").waitFor();
});

browserTest("a name and Tic-tac-toe by keyboard alone", async (visit) => {
  const page = await visit("#/");
  await use(page, page.getByLabel("Your name"), "Ada");
  await page.locator(".signature").waitFor();
  await use(page, link(page, "Options for Tic-tac-toe"));
  await tabTo(page, page.getByRole("radio", { name: "The computer" }));
  await page.keyboard.press("ArrowRight");
  await use(page, button(page, "Start the game"));
  for (const [row, column] of ["11", "12", "21", "22", "31"]) {
    await move(page, () => use(page, button(page, `Row ${row}, column ${column}: empty`)));
  }
  await heading(page, "Ada wins!").waitFor();
});
