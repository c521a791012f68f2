import assert from "node:assert/strict";
import {
  button,
  cellsOf,
  choose,
  heading,
  link,
  onServer,
  press,
  rematch,
  said,
  settled,
  sign,
  start,
  tallies,
} from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { call, newPlayer } from "./support/server.js";
import { inspect } from "./support/inspect.js";
import { bestSquare } from "./support/tic-tac-toe.js";

browserTest("a name, shown as text, reaches the scoreboard and the leaderboards", async (visit) => {
  const name = "<img src=x> & Ada";
  const page = await visit("#/");
  await inspect(page, "lobby");
  await sign(page, name);
  await button(page, "Play Tic-tac-toe").click();
  await press(page, "Give up");
  await link(page, "Scores").click();
  await page.getByText("No ranked games yet").waitFor();
  const scores = cellsOf(page, "Your results", "Tic-tac-toe");
  await scores.first().waitFor();
  assert.deepEqual(await scores.allTextContents(), ["Tic-tac-toe", "0", "0", "1", "0", "0"]);

  await choose(page, "Tic-tac-toe");
  const leader = cellsOf(page, "Leaders", name);
  await leader.first().waitFor();
  assert.deepEqual(await leader.allTextContents(), [`1 ${name}`, "0", "0", "1"]);
  await Promise.all([page.waitForResponse(/tic-tac-toe\?period=week/), choose(page, "This week")]);
  await inspect(page, "scores");
});

browserTest("a friend joins by link, and moves and the rematch arrive live", async (visit) => {
  const host = await visit("#/");
  await sign(host, "Ada");
  await link(host, "Options for Tic-tac-toe").click();
  await choose(host, "A friend, by link");
  await start(host);
  await host.reload();
  const invite = await host.getByLabel("Send them this link").inputValue();
  await inspect(host, "inviting");

  const friend = await visit(invite);
  await sign(friend, "Grace");
  await heading(friend, "Ada has saved you a seat").waitFor();
  await inspect(friend, "invited");
  await press(friend, "Take the seat");
  await host.getByRole("list", { name: "Players" }).getByText("Grace").waitFor();
  assert(await button(friend, "Row 1, column 1: empty").isDisabled());

  for (const [turn, [row, column]] of ["11", "12", "22", "13", "33"].entries()) {
    const [mover, other, mark] = turn % 2 ? [friend, host, "O"] : [host, friend, "X"];
    await press(mover, `Row ${row}, column ${column}: empty`);
    await button(other, `Row ${row}, column ${column}: ${mark}`).waitFor();
  }
  await heading(friend, "Ada wins!").waitFor();
  await inspect(friend, "tic-tac-toe-won");

  await rematch(friend);
  await said(friend, "Waiting for the other players.");
  await rematch(host, "Join the rematch");
  await friend.getByText(/(Ada|Grace) to play/).waitFor();
  assert.equal(friend.url(), host.url());
  assert.deepEqual(await tallies(friend), ["1 won · 0 lost", "0 won · 1 lost"]);

  // A rematch can also be accepted later, from the lobby.
  await press(host, "Give up");
  await link(friend, "Another game").click();
  await rematch(host);
  await friend.reload();
  await link(friend, "Resume Tic-tac-toe").click();
  await press(friend, "Take the seat");
  await host.getByText(/(Ada|Grace) to play/).waitFor();
});

browserTest("a reload resumes the game, and so does the lobby", async (visit) => {
  const page = await visit("#/");
  await sign(page, "Ada");
  await button(page, "Play Hangman").click();
  await press(page, "E");
  const address = page.url();
  await page.reload();
  await page.getByRole("button", { name: /^E (found|missed)$/ }).waitFor();
  await press(page, "T");

  await link(page, "Games").click();
  await page.locator(".unfinished img").evaluate((picture) => picture.decode());
  await inspect(page, "lobby-signed");
  await link(page, "Resume Hangman").click();
  await settled(page);
  assert.equal(page.url(), address);
  assert.deepEqual((await onServer(page)).state.guessedLetters, ["E", "T"]);

  const onlooker = await visit(address);
  await onlooker.getByText("Watching").waitFor();
  assert(await button(onlooker, "A").isDisabled());
});

browserTest(
  "a long leaderboard has more rows and my own, and every game is listed",
  async (visit) => {
    const me = await newPlayer("Last of all");
    const others = await Promise.all(
      Array.from({ length: 31 }, (_, n) => newPlayer(`Player ${n}`)),
    );
    for (const player of [...others, me]) {
      let game = await call("/games/tic-tac-toe", {}, player);
      const act = (action, body = {}) =>
        call(`/games/tic-tac-toe/${game.id}/${action}`, body, player);
      if (player === me) game = await act("quit");
      // Perfect play draws with the computer, which earns a point.
      while (game.status === "active") game = await act("move", bestSquare(game.state.board));
    }
    for (let count = 0; count < 9; count += 1) await call("/games/lingo", {}, me);

    const page = await visit("#/", { as: me });
    await button(page, "Show more").click();
    await link(page, "Resume Lingo").nth(8).waitFor();
    await link(page, "Scores").click();
    await choose(page, "Tic-tac-toe");
    const rows = page.getByRole("region", { name: "Leaders" }).locator("tbody tr");
    await rows.nth(20).filter({ hasText: me.name }).waitFor();
    await button(page, "Show more").click();
    await rows.nth(31).waitFor();
    assert.equal(await rows.filter({ hasText: me.name }).count(), 1);
  },
);
