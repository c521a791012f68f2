import assert from "node:assert/strict";
import { join } from "node:path";
import {
  button,
  choose,
  enter,
  heading,
  move,
  onServer,
  press,
  said,
  settled,
} from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newPlayer } from "./support/server.js";

const BIG_SCREEN = { viewport: { width: 1366, height: 768 } };

const banner = (page, words) => page.locator(".occasion", { hasText: words }).waitFor();
const scores = (page) => page.locator(".seats b").allTextContents();
const pathOf = (page) => `/games${new URL(page.url()).hash.slice(1)}`;

/** Plays a typed move, once that page is on turn. */
async function type(page, label, text) {
  await page.locator(".entry .button[aria-disabled=false]").last().waitFor();
  await move(page, () => enter(page, label, text));
}

/** Nobody should have to scroll the screen that the room is watching. */
async function assertFits(host, name) {
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) await host.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  const { y, height } = await host.locator(".host-controls").boundingBox();
  const bottom = y + height + (await host.evaluate("scrollY"));
  assert(bottom <= BIG_SCREEN.viewport.height, `${name} ends at ${bottom}`);
}

/** Seats Ada and Ben with phones, the Sofa team at the big screen, and Cy, who then walks away. */
async function hostParty(visit, game, puzzles, chooseMore) {
  const [as, ...guests] = await Promise.all(["Host", "Ada", "Ben", "Cy"].map(newPlayer));
  const host = await visit("#/party", { as, ...BIG_SCREEN });
  await choose(host, game);
  await button(host, "Add a seat").click();
  await host.getByLabel("Seat 4").selectOption("A team at this screen");
  await host.getByLabel("Name of team 4").fill("Sofa team");
  await host.getByLabel("Your own puzzles").fill(puzzles.join("\n"));
  await host.keyboard.press("Tab");
  await host.getByText(`${puzzles.length} puzzles`).waitFor();
  await chooseMore?.(host);
  await button(host, "Open the table").click();
  await host.locator(".poster .code").waitFor();
  const { invite } = await call(pathOf(host), undefined, as);
  for (const guest of guests) await call(`${pathOf(host)}/join`, { invite }, guest);
  const [ada, ben] = await Promise.all(
    guests.slice(0, 2).map((as) => visit(host.url(), { as, ...PHONE })),
  );
  await button(host, "Skip Ada").waitFor();
  return { host, ada, ben, as };
}

browserTest(
  "Lingo: a steal, a guest who is skipped, and new puzzles for the rematch",
  async (visit) => {
    const { host, ada, ben } = await hostParty(visit, "Lingo", ["guava", "plum"]);
    await type(ada, "Your guess", "ghost");
    await press(host, "Skip Ada");
    await banner(host, "Ben can steal it!");
    await type(ben, "Your guess", "guide");
    await button(host, "Skip Cy").click();
    await banner(host, "Sofa team can steal it!");
    await settled(host);
    await assertFits(host, "night-lingo-steal");
    await enter(host, "Your guess", "guava");
    await banner(host, "Stolen by Sofa team!");
    await ben.getByText("Round 2 of 2").first().waitFor();
    assert.deepEqual(await scores(ben), ["0 rounds", "0 rounds", "0 rounds", "1 round"]);
    await inspect(ben, "night-lingo-phone");

    await press(host, "Remove Cy");
    await press(host, "Skip Ben");
    await type(host, "Your guess", "plum");
    for (const page of [host, ada, ben]) await heading(page, "Sofa team wins!").waitFor();
    await inspect(host, "night-lingo-won");

    await host.getByText("Type new puzzles").click();
    await host.getByLabel("New puzzles").fill("mango\npeach\nmelon");
    await host.keyboard.press("Tab");
    await host.getByText("3 puzzles").waitFor();
    await button(host, "Play these").click();
    await host.locator(".poster .code").waitFor();
    const { options, preset } = await onServer(host);
    assert.deepEqual([options.rounds, preset], [3, true]);
  },
);

browserTest(
  "Hangman: each question acts on whom it names, though the turn passes",
  async (visit) => {
    const { host, ada, ben, as } = await hostParty(visit, "Hangman", ["kiwi", "fig"]);
    /** The host's request is held until the turn has passed. */
    const passTurnBefore = (action) =>
      host.route(`**/${action}`, async (route) => {
        await call(`${pathOf(host)}/skip`, {}, as);
        await route.continue();
      });
    await press(ada, "K");
    await type(ada, "Know the answer?", "kiwi");
    await said(ben, "KIWI");
    await ben.getByText("Round 2 of 2").first().waitFor();
    await press(ben, "Z");
    await button(host, "Skip Cy").waitFor();

    await passTurnBefore("leave");
    await button(host, "Remove Cy").click();
    await button(host, "Remove Cy").waitFor({ state: "hidden" });
    await button(host, "Skip Sofa team").waitFor();
    await settled(host);
    await assertFits(host, "night-hangman");
    assert.deepEqual(await scores(host), ["1 round", "0 rounds", "0 rounds", "0 rounds"]);

    await press(host, "Skip Sofa team");
    await press(host, "Skip Ada");
    await passTurnBefore("cancel");
    await button(host, "Call it off").click();
    await heading(ada, "Called off").waitFor();
    const { seats } = await onServer(host);
    assert.deepEqual(
      seats.map(({ left }) => left),
      [null, null, "removed", null],
    );
    assert.equal(seats[3].result, null);
  },
);

browserTest(
  "the wheel: a minimum prize, and a bonus round won at the second try",
  async (visit) => {
    const { host, ada, ben } = await hostParty(
      visit,
      "Wheel of Fortune",
      ["Party hat", "Chocolate cake"],
      (form) => form.getByLabel("The winner plays a bonus round").check(),
    );
    await press(host, "Skip Ada");
    await press(host, "Remove Cy");
    await press(host, "Skip Ben");
    await assertFits(host, "night-wheel");
    await press(host, "Skip Sofa team");
    await press(host, "Skip Ada");
    await type(ben, "Know the answer?", "party hat");
    await banner(host, "Bonus round! Ben plays for $25,000");
    for (const letter of "CHKA") await button(ben, letter).click();
    await inspect(ben, "night-bonus-phone");
    await press(ben, "Pick");
    await type(ben, "3 tries left", "chocolate lake");
    await settled(host);
    await assertFits(host, "night-bonus");
    await type(ben, "2 tries left", "chocolate cake");
    for (const page of [host, ada, ben]) await heading(page, "Ben wins!").waitFor();
    await banner(host, "$25,000");
    assert.deepEqual(await scores(host), ["$0", "$26,000", "$0", "$0"]);
    await inspect(host, "night-bonus-won");
  },
);

browserTest("Hangman is played against a computer, and Lingo against a stranger", async (visit) => {
  const [ada, ben] = await Promise.all(["Ada", "Ben"].map(newPlayer));
  const page = await visit("#/hangman", { as: ada, ...PHONE });
  await choose(page, "One computer");
  await button(page, "Start the game").click();
  await page.getByText("Round 1 of 2").first().waitFor();
  assert.deepEqual(await scores(page), ["0 rounds", "0 rounds"]);

  await page.goto(page.url().replace(/#.*/, "#/lingo"));
  await choose(page, "Anyone online");
  await button(page, "Start the game").click();
  await heading(page, "Looking for an opponent…").waitFor();
  await call("/games/lingo", { opponents: ["anyone"] }, ben);
  await page.locator(".seats").getByText("Ben").waitFor();
  await page.locator(".rack").waitFor();
});
