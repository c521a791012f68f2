/* global document, innerHeight, scrollY */
import assert from "node:assert/strict";
import { button, enter, heading, move, onServer, prepared, press, settled } from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { call, newPlayer } from "./support/server.js";

const open = (page, hash) => page.goto(page.url().split("#")[0] + hash);
const placeOf = (page, name) =>
  button(page, name).evaluate((element) => element.getBoundingClientRect().top + scrollY);

async function newParty(name, request, host, guests) {
  const { id, invite } = await call(`/games/${name}`, request, host);
  const path = `/games/${name}/${id}`;
  for (const guest of guests) await call(`${path}/join`, { invite }, guest);
  return { path, hash: `#/${name}/${id}` };
}

browserTest("a search that nobody answers is made again, and ends with its tab", async (visit) => {
  const ada = await newPlayer("Ada");
  const request = { opponents: ["anyone"], turnSeconds: 78 };
  const { id } = await call("/games/tic-tac-toe", request, ada);
  // A search lasts five minutes. It then ends as this one does, except that nobody has left.
  const ended = await call(`/games/tic-tac-toe/${id}/quit`, {}, ada);
  const json = { ...ended, seats: ended.seats.map((seat) => ({ ...seat, left: null })) };
  const page = await visit("#/", { as: ada });
  await page.route(`**/games/tic-tac-toe/${id}`, (route) => route.fulfill({ json }));
  await open(page, `#/tic-tac-toe/${id}`);
  await heading(page, "Nobody came").waitFor();
  await button(page, "Search again").and(page.locator(".primary")).dblclick();
  await heading(page, "Looking for an opponent…").waitFor();
  const { version, options } = await onServer(page);
  assert.equal(options.turnSeconds, 78);
  await page.close();
  assert.equal((await onServer(page, `?after=${version}`)).status, "finished");
});

browserTest("a party is called off, and its rematch goes on without two guests", async (visit) => {
  const names = ["Host", "Ada", "Ben", "Cy", "Di"];
  const [maker, ...guests] = await Promise.all(names.map(newPlayer));
  const seats = guests.map(() => ({ kind: "invited" }));
  const { hash } = await newParty("wheel-of-fortune", { seats }, maker, guests);
  const host = await visit(hash, { as: maker });
  const ada = await visit(hash, { as: guests[0], ...PHONE });
  await press(host, "Call it off");
  for (const page of [host, ada]) await heading(page, "Called off").waitFor();

  await button(host, "Rematch").click();
  await button(host, "Remove Di").waitFor();
  const rematch = new URL(host.url()).hash;
  await open(ada, rematch);
  await button(ada, "Take the seat").waitFor();
  for (const guest of guests.slice(1, 3)) await call(`/games${hash.slice(1)}/rematch`, {}, guest);
  await button(host, "Start with 2 players").waitFor();
  await button(ada, "Leave the table").click();
  await button(host, "Remove Ada").waitFor({ state: "detached" });
  const di = await visit(rematch, { as: guests[3], ...PHONE });
  await button(di, "Take the seat").waitFor();
  await press(host, "Remove Di");
  await di.getByText("You no longer have a seat").waitFor();
  await press(host, "Start with 2 players");
  assert.equal((await onServer(host)).status, "active");
});

browserTest("on the clock, a computer's turn hides neither player nor answer", async (visit) => {
  const [maker, ada, ben] = await Promise.all(["Host", "Ada", "Ben"].map(newPlayer));
  const seats = ["invited", "computer", "invited", "local"].map((kind) => ({ kind }));
  const puzzles = [{ answer: "happy birthday" }, { answer: "jazzy fox quiz" }];
  const request = { seats, puzzles, turnSeconds: 300, wheel: [500], seed: 1 };
  const { path, hash } = await newParty("wheel-of-fortune", request, maker, [ada, ben]);
  const [host, phone] = [
    await visit(hash, { as: maker }),
    await visit(hash, { as: ben, ...PHONE }),
  ];
  for (const page of [host, phone]) await settled(page);
  assert.equal(await button(host, "Hint").count(), 0);
  await Promise.all([
    phone.locator(".letter-board", { hasText: /HAPPY\s*BIRTHDAY/ }).waitFor(),
    host.locator(".table:has(.skip-ahead) .standing", { hasText: "Ben to play" }).waitFor(),
    call(`${path}/solve`, { answer: "happy birthday" }, ada),
  ]);
});

browserTest("on a phone, the wheel's controls stay put and take no stray text", async (visit) => {
  const puzzles = [{ answer: "tut tut jay" }, { answer: "jazzy fox quiz" }];
  const request = { wheel: [500], puzzles, opponents: ["computer"], seed: 1 };
  const page = await visit(await prepared("wheel-of-fortune", request), PHONE);
  await settled(page);
  const places = async () => [await placeOf(page, "Spin"), await placeOf(page, "B")];
  const before = await places();
  await button(page, "Spin").click();
  await page.waitForFunction(
    () => document.querySelector(".skip-ahead")?.getBoundingClientRect().bottom < innerHeight,
  );
  await page.keyboard.press("x");
  await settled(page);
  const box = page.getByLabel("Know the answer?");
  assert.equal(await box.inputValue(), "");
  assert.deepEqual((await onServer(page)).state.guessedLetters, []);
  await press(page, "Z");
  assert.deepEqual(await places(), before);

  await box.fill("half a thought");
  await move(page, () => onServer(page).then(({ id }) => solveElsewhere(id, "tut tut jay")));
  assert.equal(await box.inputValue(), "");
});

const solveElsewhere = (id, answer) => call(`/games/wheel-of-fortune/${id}/solve`, { answer });

browserTest("a game says what it is, and why it earned nothing", async (visit) => {
  const ada = await newPlayer("Ada");
  const page = await visit(await prepared("hangman", { answer: "catкот" }), { as: ada, ...PHONE });
  await move(page, () => enter(page, "Guess a letter", "к"));
  assert.equal((await onServer(page)).state.pattern, "___К__");

  await open(page, await prepared("hangman", { language: "es" }, ada));
  await page.locator(".standing", { hasText: "Spanish" }).waitFor();

  const daily = { daily: new Date().toISOString().slice(0, 10) };
  await open(page, await prepared("hangman", daily, ada));
  await page.locator(".standing", { hasText: "Today's puzzle" }).waitFor();
  await settled(page);
  const before = await placeOf(page, "Hint");
  for (const [name, next] of [
    ["Hint", "Play the hint"],
    ["Play the hint", "Hint"],
  ]) {
    await press(page, name);
    // A button under the pointer rises by a pixel.
    assert(Math.abs((await placeOf(page, next)) - before) < 3);
  }
  // A guest who gives up the same puzzle is told its answer.
  const { id } = await call("/games/hangman", daily);
  const { answer } = (await call(`/games/hangman/${id}/quit`, {})).state;
  await enter(page, "Know the answer?", answer);
  await page.getByText("today's puzzle is just for fun").waitFor();

  await open(page, await prepared("tic-tac-toe", { opponents: ["local"] }, ada));
  await heading(page, "Tic-tac-toe").waitFor();
  for (const [row, column] of ["11", "21", "12", "22", "13"]) {
    await press(page, `Row ${row}, column ${column}: empty`);
  }
  await page.getByText("a game with friends is just for fun").waitFor();
});

browserTest("a phone's preview of a list keeps each word whole", async (visit) => {
  const page = await visit("#/lists", { as: await newPlayer("Ada"), ...PHONE });
  const clue = "It spends the day in a river, and comes out at night to eat the grass on the bank";
  await page.getByLabel("Or paste the words").fill(`hippopotamus: ${clue}\notter: It swims`);
  await button(page, "Preview").click();
  const word = page.locator(".ledger bdi", { hasText: "hippopotamus" });
  assert.equal(await word.evaluate((element) => element.getClientRects().length), 1);
});
