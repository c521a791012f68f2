import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { button, enter, move, onServer, prepared, said, settled, warned } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";

const typesOf = async (page) => (await onServer(page, "/history")).events.map(({ type }) => type);

browserTest("a double click makes one move, however quick the reply", async (visit) => {
  const page = await visit(await prepared("hangman", { answer: "mellow" }));
  const posts = [];
  page.on(
    "request",
    (request) => request.method() === "POST" && posts.push(request.url().split("/").at(-1)),
  );

  // Both clicks come before the reply.
  await move(page, () => button(page, "Z").evaluate((key) => [key.click(), key.click()]));
  // The reply comes between them, and puts "Play the hint" under the second.
  await button(page, "Hint").hover();
  await move(page, () => page.mouse.down().then(() => page.mouse.up()));
  await button(page, "Play the hint").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await move(page, () => button(page, "Q").dblclick());

  assert.deepEqual(posts, ["guess", "hint", "guess"]);
  assert.deepEqual((await onServer(page)).state.guessedLetters, ["Q", "Z"]);
});

browserTest(
  "a refusal is shown in the server's words, and costs nothing",
  async (visit) => {
    const page = await visit(await prepared("hangman", { answer: "mellow" }));
    await move(page, () => page.keyboard.press("e"));
    await page.keyboard.press("e");
    await warned(page, "You already guessed E, try again.");
    await inspect(page, "refusal");
    await move(page, () => page.keyboard.press("l"));
    assert.equal(await page.getByRole("alert").count(), 0);

    const lingo = await visit(await prepared("lingo", { answer: "guava" }));
    await enter(lingo, "Your guess", "gzzzz");
    await warned(lingo, "GZZZZ");
    assert.equal(await lingo.getByLabel("Your guess (5 left)").inputValue(), "gzzzz");

    await warned(await visit("#/hangman/missing"), "There is no such game.");
  },
  { expected: /status of (422|404)/ },
);

browserTest(
  "a lost connection is shown in words, and play goes on when it is back",
  async (visit) => {
    const page = await visit(await prepared("hangman", { answer: "mellow" }));
    await settled(page);
    await page.route("**/games/**", (route) => route.abort());
    await button(page, "E").click();
    await warned(page, "may not have gone through");

    // Someone else moves. The page hears of it, but can't ask for the next version.
    const poll = page.waitForEvent("requestfailed", (request) => request.url().includes("after=2"));
    const friend = await visit(page.url());
    await move(friend, () => button(friend, "L").click());
    await poll;
    await warned(page, "may not have gone through");
    await move(friend, () => button(friend, "M").click());

    await page.unrouteAll();
    await button(page, "M found").waitFor();
    await settled(page);
    await warned(page, "may not have gone through");
    await move(page, () => button(page, "E").click());
    await page.getByRole("alert").waitFor({ state: "detached" });
    await said(page, "That guess is correct.");
  },
  { expected: /net::ERR_FAILED|status of 412/ },
);

browserTest(
  "a move that proves to have been played is no longer said to have failed",
  async (visit) => {
    const page = await visit(await prepared("hangman", { answer: "mellow" }));
    await settled(page);
    await page.route("**/guess", (route) => route.fetch().then(() => route.abort()));
    await button(page, "E").click();
    await warned(page, "may not have gone through");
    await page.unrouteAll({ behavior: "wait" });
    await page.getByRole("alert").waitFor({ state: "detached" });
    assert.equal((await onServer(page)).version, 2);
  },
  { expected: /net::ERR_FAILED/ },
);

browserTest(
  "a spin whose reply is lost is sent again, and spins once",
  async (visit) => {
    const page = await visit(await prepared("wheel-of-fortune", { wheel: [100, 200] }));
    await page.route("**/spin", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const retry = page.waitForResponse(
      (response) => response.url().endsWith("/spin") && response.request().method() === "POST",
    );
    await move(page, () => button(page, "Spin").click());
    assert.equal((await retry).status(), 200);
    assert.deepEqual(
      (await typesOf(page)).filter((type) => type === "spun"),
      ["spun"],
    );
  },
  { expected: /net::ERR_FAILED/ },
);

browserTest(
  "letters and words typed faster than the replies are all played, in order",
  async (visit) => {
    async function slowly(name, options, keys) {
      const page = await visit(await prepared(name, options));
      await settled(page);
      await page.route("**/guess", (route) => setTimeout(150).then(() => route.continue()));
      await page.keyboard.type(keys);
      return page;
    }
    const hangman = await slowly("hangman", { answer: "mellow" }, "aeiou");
    await settled(hangman, 5);
    const { events } = await onServer(hangman, "/history");
    assert.equal(events.map(({ letter }) => letter).join(""), "AEIOU");

    const lingo = await slowly("lingo", { answer: "guava" }, "again\ngrape\n");
    await settled(lingo, 2);
    assert.deepEqual(
      (await onServer(lingo)).state.guesses.map(({ word }) => word),
      ["AGAIN", "GRAPE"],
    );
  },
);
