import assert from "node:assert/strict";
import { button, enter, heading, link, settled } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { call, newPlayer } from "./support/server.js";

// The same database as the other tests' server, with PARLOR_REGISTRATION=closed.
const APP = `${process.env.CLOSED_PARLOR_URL}/play/`;

browserTest("with registration closed, the app says so and offers only codes", async (visit) => {
  for (const hash of ["#/", "#/me", "#/classes", "#/lists", "#/party", "#/scores"]) {
    const page = await visit(APP + hash);
    await heading(page, "Registration is closed").waitFor();
    assert.equal(await page.getByLabel("Your name").count(), 0, hash);
    assert.equal(await page.getByLabel("Your code").count(), 1, hash);
    if (hash === "#/") await inspect(page, "closed");
    await page.close();
  }
});

browserTest("on a closed server, the link that a host sends still seats a guest", async (visit) => {
  const host = await newPlayer("Ms Okafor");
  const { signInCode } = await call("/me/sign-in-code", {}, host);
  const game = await call("/games/tic-tac-toe", { opponents: ["invited"] }, host);
  const page = await visit(`${APP}#/party`);
  await enter(page, "Your code", signInCode);
  await link(page, "Ms Okafor").waitFor();
  await page.goto(`${APP}#/tic-tac-toe/${game.id}`);

  const guest = await visit(await page.getByLabel("Send them this link").inputValue());
  await heading(guest, "Join in").waitFor();
  await guest.getByLabel("Your name").fill("Gus");
  await button(guest, "Join").click();
  await settled(guest);
  assert.equal((await call(`/games/tic-tac-toe/${game.id}`)).seats[1].name, "Gus");
});
