import assert from "node:assert/strict";
import {
  button,
  choose,
  enter,
  heading,
  link,
  move,
  press,
  settled,
  sign,
  warned,
} from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { use } from "./support/keyboard.js";
import { call, newClass, newPlayer } from "./support/server.js";

const turnOf = (page, name) => page.getByText(`${name} to play`).waitFor();

async function solve(page, answer) {
  await settled(page);
  await button(page, "Solve").and(page.locator("[aria-disabled=false]")).waitFor();
  await move(page, () => enter(page, "Know the answer?", answer));
}

browserTest(
  "a party, from the host's puzzles to a winner, on a big screen and two phones",
  async (visit) => {
    const host = await visit("#/", { viewport: { width: 1280, height: 720 } });
    await link(host, "Host a party").click();
    await sign(host, "Host");
    await button(host, "Add a seat").click();
    await host.getByLabel("Seat 3").selectOption("A team at this screen");
    await host.getByLabel("Name of team 3").fill("Sofa team");
    await host
      .getByLabel("Your own puzzles")
      .fill("1. Happy birthday: Why we are here\n\n2. Chocolate cake\n");
    await host.keyboard.press("Tab");
    await host.getByText("2 puzzles, 1 with a clue").waitFor();
    await choose(host, "1 minute");
    await inspect(host, "party");
    await choose(host, "No limit");
    await use(host, button(host, "Open the table"));
    const code = await host.locator(".poster .code").textContent();

    const ada = await visit(`#/code/${code}`, PHONE);
    await inspect(ada, "joining");
    await enter(ada, "Your name", "Ada");
    await heading(ada, "You're in!").waitFor();
    await inspect(ada, "party-waiting");
    const ben = await visit("#/", PHONE);
    await enter(ben, "Your code", code.toLowerCase());
    await heading(ben, "Join in").waitFor();
    await enter(ben, "Your name", "Ben");
    await button(host, "Remove Ben").waitFor();
    await inspect(host, "party-gathering");
    await press(host, "Start with 3 players");

    await turnOf(host, "Ada");
    await host.getByText("Why we are here").waitFor();
    assert.equal(await button(host, "Spin").count(), 0);
    await turnOf(ben, "Ada");
    assert(await button(ben, "Spin").isDisabled());
    await inspect(host, "party-board");
    await solve(ada, "happy birthday");
    await solve(ben, "chocolate milk");
    await solve(host, "chocolate bars");
    await solve(ada, "chocolate cake");
    for (const page of [host, ada, ben]) await heading(page, "Ada wins!").waitFor();
    await inspect(host, "party-won");
    await button(host, "Rematch").click();
    await button(ada, "Join the rematch").click();
    await ada.getByText("Yet to accept").waitFor();
  },
);

browserTest(
  "a teacher plays Tic-tac-toe on the big screen with a pupil, who signs in on the way",
  async (visit) => {
    const { teacher: as, group } = await newClass(["Amal"]);
    const { items } = await call(`/groups/${group.id}/members`, { members: [{ name: "Zoë" }] }, as);
    const host = await visit("#/party", { as, viewport: { width: 1280, height: 720 } });
    await choose(host, "Tic-tac-toe");
    await host.getByLabel("Seat 2").selectOption("Me");
    await host.getByLabel("Who may join").selectOption("Pupils of Class 4B");
    await button(host, "Open the table").click();

    const zoe = await visit(`#/code/${await host.locator(".poster .code").textContent()}`, PHONE);
    await enter(zoe, "Your name", "Zoë");
    await warned(zoe, "This game is for one class.");
    await inspect(zoe, "class-party-joining");
    await enter(zoe, "Your code", items[0].signInCode);
    await button(zoe, "Join as Zoë").click();
    for (const [turn, square] of ["11", "21", "12", "22", "13"].entries()) {
      const [page, name] = turn % 2 === 0 ? [zoe, "Zoë"] : [host, "Ms Okafor"];
      await turnOf(page, name);
      await press(page, `Row ${square[0]}, column ${square[1]}: empty`);
    }
    for (const page of [host, zoe]) await heading(page, "Zoë wins!").waitFor();
    assert.equal(await host.locator(".big-screen").count(), 1);
    await inspect(host, "class-party-won");
  },
  { expected: /status of 401/ },
);

browserTest("a party's link names no guest as its host", async (visit) => {
  const seats = [{ kind: "invited" }, { kind: "invited" }];
  const [host, ada, ben] = await Promise.all(["Host", "Ada", "Ben"].map(newPlayer));
  const { id, invite } = await call("/games/tic-tac-toe", { seats }, host);
  await call(`/games/tic-tac-toe/${id}/join`, { invite }, ada);
  const page = await visit(`#/tic-tac-toe/${id}?${new URLSearchParams({ invite })}`, { as: ben });
  await heading(page, "Your host has saved you a seat").waitFor();
});
