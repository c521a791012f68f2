import assert from "node:assert/strict";
import {
  button,
  enter,
  heading,
  keepCode,
  link,
  onServer,
  press,
  rematch,
  settled,
  sign,
  warned,
} from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { use } from "./support/keyboard.js";
import { call, newPlayer } from "./support/server.js";

const tokenOf = (page) =>
  page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith("token"))?.[1]);

browserTest(
  "a player renames, gets a code, signs out, and signs in by box and by link",
  async (visit) => {
    const page = await visit("#/me");
    await inspect(page, "sign-in");
    await enter(page, "Your name", "x".repeat(41));
    await warned(page, "40");
    await sign(page, "Ada");
    await enter(page, "Change your name", "Ada L");
    await heading(page, "Hello, Ada L").waitFor();
    await use(page, button(page, "Get my sign-in code"));
    const code = await page.locator(".card .code").textContent();
    await inspect(page, "account");
    await keepCode(page);

    const token = await tokenOf(page);
    await use(page, button(page, "Sign out"));
    await heading(page, "Pull up a chair").waitFor();
    await assert.rejects(call("/me", undefined, { token }), /401/);
    await enter(page, "Your code", "ABC");
    await warned(page, "8 or 12");
    await enter(page, "Your code", "0000-0000-0000");
    await warned(page, "That code doesn't work.");
    await enter(page, "Your code", ` ${code.toLowerCase().replaceAll("-", " ")}`);
    await link(page, "Ada L").waitFor();

    const shared = await visit(`#/code/${code}`, { as: await newPlayer("Grace") });
    await button(shared, "Switch").waitFor();
    await inspect(shared, "switching");
    assert(!shared.url().includes(code), "The code should leave the browser's history.");
    await button(shared, "Switch").click();
    await link(shared, "Ada L").waitFor();
  },
  { expected: /status of 40[01]/ },
);

browserTest(
  "a 401 is told of, and erases nothing",
  async (visit) => {
    const ada = await newPlayer("Ada");
    const page = await visit("#/scores", { as: ada });
    await page.route("**/*", (route) =>
      route.request().headers().authorization
        ? route.fulfill({ status: 401, json: { code: "unauthorized" } })
        : route.continue(),
    );
    await page.reload();
    await warned(page, "If you were given a new card");
    await inspect(page, "unknown-token");
    assert.equal(await tokenOf(page), ada.token);
    await page.unrouteAll();
    await button(page, "Check again").click();
    await page.getByRole("region", { name: "Your results" }).waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  },
  { expected: /status of 401/ },
);

browserTest(
  "a guest keeps their games, and after signing in a rematch is their own",
  async (visit) => {
    const page = await visit("#/hangman");
    await button(page, "Today's puzzle").click();
    await press(page, "E");
    const address = page.url();
    await link(page, "Games").click();
    await link(page, "Resume Hangman").click();
    await press(page, "Give up");
    await link(page, "Games").click();
    await link(page, "Options for Hangman").click();
    await button(page, "Today's puzzle").click();
    await heading(page, "Not this time").waitFor();
    assert.equal(page.url(), address);

    await link(page, "Games").click();
    await sign(page, "Ada");
    await page.goto(address);
    await rematch(page);
    const { seats, ranked } = await onServer(page);
    assert.deepEqual([seats[0].name, ranked], ["Ada", true]);
  },
);

browserTest("a secret is sent to a friend, who plays it with Greek keys", async (visit) => {
  const page = await visit("#/hangman", { as: await newPlayer("Ada") });
  await button(page, "Today's puzzle").waitFor();
  await page.getByRole("radio", { name: "Easy" }).check();
  assert.equal(await button(page, "Today's puzzle").count(), 0);
  await page.getByLabel("Language").selectOption({ label: "Greek (Ελληνικά)" });
  await page.getByLabel("set a secret").fill("γάτα");
  assert.equal(await page.getByRole("radio", { name: "Easy" }).count(), 0);
  await enter(page, "A clue", "It purrs");
  await settled(page);
  await inspect(page, "secret-set");

  const address = await page.getByLabel("Send them this link").inputValue();
  const friend = await visit(address, { as: await newPlayer("Grace") });
  await friend.getByText("It purrs").waitFor();
  await press(friend, "Ω");
  await button(friend, "Draw a snowman instead").click();
  await friend.locator(".snowman").waitFor();
  await inspect(friend, "greek-snowman");
  for (const letter of "ΓΑΤ") await press(friend, letter);
  await friend.getByText("No points this time").waitFor();
  await heading(page, "Well played!").waitFor();
});
