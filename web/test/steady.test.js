/* global document, innerHeight, scrollY */
import assert from "node:assert/strict";
import { button, prepared, settled } from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { newPlayer, newTable } from "./support/server.js";

const LAPTOP = { viewport: { width: 1100, height: 800 } };

/** Where each control is laid out, in the order that Tab takes. */
const placesOn = (page) =>
  page.locator(".table :is(button:not(.picture), input)").evaluateAll((controls) =>
    controls.map((control) => {
      const { left, top, bottom } = control.getBoundingClientRect();
      return { left, top: top + scrollY, bottom: bottom + scrollY };
    }),
  );

for (const name of ["hangman", "wheel-of-fortune", "lingo", "tic-tac-toe"]) {
  browserTest(
    `in ${name}, no hint or long message moves a control, and Tab goes down the screen`,
    async (visit) => {
      for (const size of [PHONE, LAPTOP]) {
        const page = await visit(await prepared(name, {}), size);
        await settled(page);
        await page.evaluate(() => document.fonts.ready);
        const before = await placesOn(page);
        const climbs = before.filter(({ bottom }, index) => bottom <= before[index - 1]?.top);
        // On a laptop, the wheel's vowels stand beside its consonants.
        if (size === PHONE) assert.deepEqual(climbs, []);

        const message = "It is Computer 1's turn. ".repeat(30);
        await page.route("**/hint", async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, json: { ...(await response.json()), message } });
        });
        // With no long poll, the hint's own reply is what the page shows.
        await page.route(/after=/, () => {});
        await page.reload();
        await settled(page);
        await button(page, "Hint").focus();
        await Promise.all([page.getByText(message).waitFor(), page.keyboard.press("Enter")]);
        await page.evaluate(() => document.fonts.ready);
        assert.deepEqual(await placesOn(page), before);
        await page.close();
      }
    },
  );
}

browserTest("with four seats and a clock, Lingo's field is in sight on a phone", async (visit) => {
  const players = await Promise.all(["Ada", "Benjamin", "Cyrus", "Dinah"].map(newPlayer));
  const { hash } = await newTable("lingo", players, {
    answer: "guava",
    clue: "A fruit",
    turnSeconds: 300,
  });
  const page = await visit(hash, { as: players[0], ...PHONE });
  await settled(page);
  const overhang = await page
    .getByLabel("Your guess")
    .evaluate((field) => field.getBoundingClientRect().bottom - innerHeight);
  assert(overhang <= 0, `The field ends ${overhang} pixels below the fold.`);
});

browserTest(
  "a Play that fails says so in sight, however far down the lobby it is",
  async (visit) => {
    const page = await visit("#/", PHONE);
    await page.route("**/games/lingo", (route) => route.abort());
    await button(page, "Play Lingo").click();
    const { y } = await page.getByRole("alert").boundingBox();
    assert(y >= 0, `The failure is ${-y} pixels above the screen.`);
  },
  { expected: /net::ERR_FAILED/ },
);
