import assert from "node:assert/strict";
import { button, heading, link, press, said, settled, sign, warned, start } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { startProxy } from "./support/proxy.js";

browserTest("the app works under a proxy's prefix", async (visit, t) => {
  const proxy = await startProxy(t);
  const page = await visit(`${proxy.url}/play#/`);
  assert.equal(page.url(), `${proxy.url}/play/#/`);
  await sign(page, "Ada");
  await button(page, "Play Hangman").click();
  await press(page, "E");
  await link(page, "Games").click();
  await page.locator(".unfinished img").evaluate((picture) => picture.decode());
});

browserTest(
  "when the server is back, a failed load clears itself, and a failed write stays on show",
  async (visit, t) => {
    const proxy = await startProxy(t);
    const page = await visit(`${proxy.url}/play/#/`);
    await button(page, "Play Hangman").click();
    await settled(page);
    async function outage(act) {
      proxy.stop();
      await act();
      await warned(page, "The connection to Parlor");
      const recovery = page.waitForResponse(
        (reply) => reply.url().endsWith("/health") && reply.ok(),
      );
      await proxy.start();
      await recovery;
    }
    await outage(async () => {
      await button(page, "E").click();
      await page.locator(".table:not([data-version])").waitFor();
      await settled(page);
    });
    await warned(page, "may not have gone through");
    await link(page, "Games").click();
    await link(page, "Resume Hangman").waitFor();
    await outage(async () => {
      await link(page, "Options for Lingo").click();
      await button(page, "Try again").waitFor();
    });
    await button(page, "Start the game").waitFor();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await outage(() => button(page, "Start the game").click());
    await start(page);
  },
  { expected: /net::ERR_/ },
);

browserTest("a slow reply is told of, until it comes", async (visit) => {
  const page = await visit("#/");
  const held = new Promise((resolve) => page.route("**/games/lingo", resolve));
  await button(page, "Play Lingo").click();
  await said(page, "Waiting for Parlor…");
  await inspect(page, "slow");
  await (await held).continue();
  await heading(page, "Lingo").waitFor();
  await page.getByText("Waiting for Parlor…").waitFor({ state: "detached" });
});
