import assert from "node:assert/strict";
import { button } from "./support/app.js";
import { browserTest, PARLOR_URL } from "./support/browser.js";
import { call } from "./support/server.js";

/** Fills in an operation's "Try it out" form, executes it, and gives the reply that the page shows. */
async function tryOut(page, operationId, { id, body }) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  await operation.locator(".opblock-summary-control").click();
  const editor = operation.locator("textarea.body-param__text");
  // The example is written in a moment after the form opens, over whatever is there.
  await editor.filter({ hasText: "{" }).waitFor();
  if (id) {
    await operation.getByPlaceholder("id", { exact: true }).fill(id);
    // Swagger UI takes a field's value only after a pause, and then shows it as an attribute.
    await operation.locator(`input[value="${id}"]`).waitFor();
  }
  await editor.fill(JSON.stringify(body));
  await button(operation, "Execute").click();
  return JSON.parse(
    await operation.locator(".live-responses-table .highlight-code pre").textContent(),
  );
}

browserTest("Swagger UI authorizes, starts a game and guesses", async (visit) => {
  const page = await visit(PARLOR_URL);
  assert.equal(new URL(page.url()).pathname, "/docs");
  const player = await tryOut(page, "createPlayer", { body: { name: "Ada" } });

  await page.locator(".auth-wrapper .authorize").click();
  const dialog = page.locator(".modal-ux");
  await dialog.getByRole("textbox", { name: "auth-bearer-value" }).fill(player.token);
  await dialog.locator("button.authorize").first().click();
  await dialog.getByText("Authorized").waitFor();
  await button(dialog, "Close").last().click();

  const { id, seats } = await tryOut(page, "startHangman", { body: { answer: "mellow" } });
  assert.equal(seats[0].playerId, player.id);
  const guessed = await tryOut(page, "guessHangmanLetter", { id, body: { letter: "l" } });
  assert.equal(guessed.state.pattern, "__LL__");
  assert.equal((await call(`/games/hangman/${id}`)).version, 2);
});
