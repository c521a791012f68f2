import assert from "node:assert/strict";
import { button } from "./support/app.js";
import { browserTest, PARLOR_URL } from "./support/browser.js";
import { photograph } from "./support/inspect.js";
import { call } from "./support/server.js";

// What a browser leaves of a 1366 by 768 screen.
const LAPTOP = { viewport: { width: 1366, height: 650 } };

const operationOn = (page, operationId) => page.locator(`.opblock[id$="-${operationId}"]`);

/** Opens an operation's form, executes it with `body` or its example, and gives the reply shown. */
async function tryOut(page, operationId, body) {
  const operation = operationOn(page, operationId);
  if (!(await operation.locator(".opblock-body").isVisible())) {
    await operation.locator(".opblock-summary-control").click();
  }
  const editor = operation.locator("textarea.body-param__text");
  // The example is written in a moment after the form opens, over whatever is there.
  await editor.filter({ hasText: "{" }).waitFor();
  if (body) await editor.fill(JSON.stringify(body));
  if (await button(operation, "Clear").isVisible()) await button(operation, "Clear").click();
  await button(operation, "Execute").click();
  return JSON.parse(
    await operation.locator(".live-responses-table .highlight-code pre").textContent(),
  );
}

async function bottomOf(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
}

browserTest(
  "on a laptop, Swagger UI starts a game and guesses with no typing",
  async (visit, t) => {
    const page = await visit(PARLOR_URL, LAPTOP);
    const screen = LAPTOP.viewport.height;
    const [start, guess] = ["startHangman", "guessHangmanLetter"].map((id) =>
      operationOn(page, id),
    );
    assert((await bottomOf(guess)) < screen, "Guess a letter is below the first screen");
    assert.equal(await page.locator(".opblock-tag-section.is-open").count(), 1);
    await photograph(page, "swagger-opened");

    const { id } = await tryOut(page, "startHangman");
    const guessed = await tryOut(page, "guessHangmanLetter");
    assert.deepEqual([guessed.id, guessed.state.guessedLetters], [id, ["E"]]);
    await photograph(page, "swagger-played");
    for (const panel of [start, guess]) {
      const { height } = await panel.boundingBox();
      t.diagnostic(`A panel is ${height} px tall after Execute.`);
      assert(height < screen * 1.5, `A panel is ${height} px tall`);
      const execute = await button(panel, "Execute").boundingBox();
      const reach = (await bottomOf(panel)) - execute.y;
      assert(reach < screen - 50, "Execute, its reply and the next call don't fit on one screen");
    }

    const second = await tryOut(page, "startHangman");
    await guess.locator(`input[value="${second.id}"]`).waitFor();
    assert.equal((await tryOut(page, "guessHangmanLetter")).id, second.id);
  },
);

browserTest("Swagger UI locks only what needs a token, and sends it everywhere", async (visit) => {
  const page = await visit(PARLOR_URL);
  assert.equal(new URL(page.url()).pathname, "/docs");
  await page.locator('.opblock-tag[data-tag="Players"]').click();
  const player = await tryOut(page, "createPlayer", { name: "Ada" });
  const isLocked = (id) => operationOn(page, id).locator(".authorization__btn").isVisible();
  assert.deepEqual(
    await Promise.all(["startHangman", "createPlayer", "getMe", "joinHangman"].map(isLocked)),
    [false, false, true, true],
  );

  await page.locator(".auth-wrapper .authorize").click();
  const dialog = page.locator(".modal-ux");
  await dialog.getByRole("textbox", { name: "auth-bearer-value" }).fill(player.token);
  await dialog.locator("button.authorize").first().click();
  await dialog.getByText("Authorized").waitFor();
  await button(dialog, "Close").last().click();

  const { id, seats } = await tryOut(page, "startHangman", { answer: "mellow" });
  assert.equal(seats[0].playerId, player.id);
  const guessed = await tryOut(page, "guessHangmanLetter", { letter: "l" });
  assert.equal(guessed.state.pattern, "__LL__");
  assert.equal((await call(`/games/hangman/${id}`)).version, 2);
});
