import assert from "node:assert/strict";
import {
  button,
  choose,
  enter,
  heading,
  link,
  move,
  onServer,
  prepared,
  press,
  rematch,
  said,
  settled,
  start,
  tallies,
  warned,
} from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";

/** Asks for a hint and plays it. Gives the hint, and the event of the move. */
async function takeHint(page) {
  await press(page, "Hint");
  const [hint] = (await onServer(page)).events;
  await said(page, hint.reason);
  await press(page, "Play the hint");
  return [hint, (await onServer(page)).events[0]];
}

/** The tally runs on into a rematch, and counts that too. */
async function giveUpRematch(page, before, after) {
  assert.deepEqual(await tallies(page), before);
  await rematch(page);
  assert.equal((await onServer(page)).status, "active");
  assert.deepEqual(await tallies(page), before);
  await press(page, "Give up");
  assert.deepEqual(await tallies(page), after);
}

async function setUp(visit, title, secret) {
  const page = await visit("#/");
  await link(page, `Options for ${title}`).click();
  await button(page, "Start the game").waitFor();
  await inspect(page, `options-${title}`);
  if (secret) await page.getByLabel("set a secret").fill(secret);
  return page;
}

browserTest("Hangman is played to the end, with a hint, a rematch and the tally", async (visit) => {
  const page = await setUp(visit, "Hangman", "fireplace");
  await choose(page, "6");
  await start(page);
  const [hint, played] = await takeHint(page);
  assert.equal(played.letter, hint.body.letter);
  for (const letter of "ZQKFL") await press(page, letter);
  await button(page, "Z missed").waitFor();
  await page.getByText(`${played.positions.length ? 3 : 2} guesses left`).waitFor();
  await inspect(page, "hangman");
  await move(page, () => enter(page, "Know the answer?", "fireplace"));
  await said(page, "Congratulations! You guessed the word.");
  await inspect(page, "hangman-won");
  await giveUpRematch(page, ["1 won · 0 lost"], ["1 won · 1 lost"]);
  await inspect(page, "hangman-lost");
});

browserTest(
  "Wheel of Fortune is played to the end, with a hint, a rematch and the tally",
  async (visit) => {
    const page = await setUp(visit, "Wheel of Fortune", "A cup of cocoa by the fire");
    await choose(page, "No penalties");
    await start(page);
    const [hint, played] = await takeHint(page);
    assert.deepEqual([hint.action, played.type], ["spin", "spun"]);
    await press(page, "C");
    await said(page, "Yes! There are 3 C's in the puzzle!");
    await press(page, "O");
    await inspect(page, "wheel");
    await move(page, () => enter(page, "Know the answer?", "a cup of cocoa by the fire"));
    await said(page, `You win $${(3 * played.value - 250).toLocaleString("en-US")}.`);
    await inspect(page, "wheel-won");
    await giveUpRematch(page, ["1 won · 0 lost"], ["1 won · 1 lost"]);
  },
);

browserTest(
  "Tic-tac-toe is played to the end, with hints, a rematch and the tally",
  async (visit) => {
    const page = await setUp(visit, "Tic-tac-toe");
    await start(page);
    await press(page, "Row 2, column 2: empty");
    await press(page, "Hint");
    await inspect(page, "tic-tac-toe");
    await press(page, "Play the hint");
    for (let marks = 2; marks < 5; marks += 1) {
      const [{ body }, { row, column }] = await takeHint(page);
      assert.deepEqual({ row, column }, body);
    }
    await heading(page, "A draw").waitFor();
    await giveUpRematch(
      page,
      ["0 won · 0 lost · 1 drawn", "0 won · 0 lost · 1 drawn"],
      ["0 won · 1 lost · 1 drawn", "1 won · 0 lost · 1 drawn"],
    );
  },
);

browserTest("Lingo is played to the end, with a hint, a rematch and the tally", async (visit) => {
  const page = await setUp(visit, "Lingo", "guava");
  await start(page);
  const [hint, played] = await takeHint(page);
  assert.equal(played.word, hint.body.word);
  await move(page, () => enter(page, "Your guess", "again"));
  await page
    .getByRole("img", { name: "A present, G present, A correct, I absent, N absent" })
    .waitFor();
  await inspect(page, "lingo");
  await move(page, () => enter(page, "Your guess", "guava"));
  await heading(page, "Well played!").waitFor();
  await inspect(page, "lingo-won");
  await giveUpRematch(page, ["1 won · 0 lost"], ["1 won · 1 lost"]);
});

browserTest("two people share one device", async (visit) => {
  const page = await visit("#/tic-tac-toe");
  await choose(page, "A friend beside me");
  await start(page);
  for (const [row, column] of ["11", "21", "22", "31", "33"])
    await press(page, `Row ${row}, column ${column}: empty`);
  await heading(page, "Guest 1 wins!").waitFor();
});

browserTest("today's puzzle is for the player's own date", async (visit) => {
  const timezoneId = "Pacific/Kiritimati";
  const today = () => new Date().toLocaleDateString("en-CA", { timeZone: timezoneId });
  const before = today();
  const page = await visit("#/lingo", { timezoneId });
  await button(page, "Today's puzzle").click();
  await settled(page);
  assert([before, today()].includes((await onServer(page)).options.daily));
});

browserTest("long words and a full table fit a phone", async (visit) => {
  const games = {
    hangman: {
      answer: "Supercalifragilisticexpialidocious año",
      language: "es",
      clue: "<b>x</b>".repeat(25),
    },
    lingo: { length: 8, maxGuesses: 12 },
    "wheel-of-fortune": { opponents: Array(5).fill("computer"), rounds: 5 },
  };
  for (const [name, options] of Object.entries(games)) {
    const page = await visit(await prepared(name, options));
    await settled(page);
    if (options.clue) await page.getByText(options.clue).waitFor();
    await inspect(page, `largest-${name}`);
  }
});

browserTest(
  "Lingo is played in Spanish, with basic words, an Ñ key and hard mode",
  async (visit) => {
    const page = await visit("#/lingo");
    await page.getByLabel("Language").selectOption({ label: "Spanish (español)" });
    await choose(page, "Basic words");
    await page.getByLabel("Hard mode").check();
    await start(page);
    const { language, vocabulary, hardMode } = (await onServer(page)).options;
    assert.deepEqual([language, vocabulary, hardMode], ["es", "basic", true]);

    await page.goto(
      page.url().replace(/#.*/, await prepared("lingo", { answer: "niño", language, hardMode })),
    );
    await page.getByRole("img", { name: "N blank blank blank" }).waitFor();
    await move(page, () => enter(page, "Your guess", "nido"));
    await enter(page, "Your guess", "nada");
    await warned(page, /\bI\b/);
    await page.getByLabel("Your guess").fill("ni");
    await button(page, "Ñ").click();
    await page.keyboard.type("o");
    await inspect(page, "lingo-spanish");
    await press(page, "Guess");
    await heading(page, "Well played!").waitFor();
  },
  { expected: /status of 422/ },
);
