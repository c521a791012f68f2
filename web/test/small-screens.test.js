// Every screen that is off the main paths, at 360 px in German, whose words are longest.
// LOCALE names another language.
import { button, choose, heading, move, prepared, settled } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { readerOf } from "./support/reader.js";
import { call, newChallenge, newClass, newPlayer, newTable } from "./support/server.js";

const { LOCALE = "de" } = process.env;
const OWN_WORDS = "Ada Ben Ms Okafor Class Amal Zoë Week luna nube lunar mango sol";
const LINGO = { answer: "mango", language: LOCALE };

function screensTest(name, body, options) {
  browserTest(
    `in ${LOCALE}, ${name} fit a small phone`,
    async (visit) => {
      const reader = readerOf(LOCALE, visit, OWN_WORDS);
      /** Goes to an address, and looks at it once `selector` is there. */
      async function tour(page, hash, screen, selector = "h1") {
        await page.goto("about:blank");
        await page.goto(`${process.env.PARLOR_URL}/play/${hash}`);
        await page.locator(selector).first().waitFor();
        await reader.look(page, screen);
      }
      await body({ ...reader, tour });
      reader.finish();
    },
    options,
  );
}

screensTest(
  "the lobby, the options and signing in",
  async ({ open, tour, click, type, look }) => {
    const guest = await open("#/");
    await tour(guest, "#/", "lobby");
    for (const game of ["hangman", "wheel-of-fortune", "lingo", "tic-tac-toe"])
      await tour(guest, `#/${game}`, `options-${game}`, "form");
    await tour(guest, "#/card/ABCD2345", "card");
    await tour(guest, "#/me", "sign-in");
    await type(guest, "account.your-code", "0000-0000-0000");
    await guest.getByRole("alert").first().waitFor();
    await look(guest, "wrong-code");
    await inspect(guest, "wrong-code");

    const { group } = await newClass(["Amal"]);
    await tour(guest, `#/code/${group.joinCode}`, "joining", "form");
    await type(guest, "account.your-name", "Zoë");
    await guest.locator(".code").waitFor();
    await look(guest, "joined");

    const ada = await open("#/me", { as: await newPlayer("Ada") });
    await click(ada, "account.get-my-sign-in-code");
    await ada.locator(".card").waitFor();
    await look(ada, "account");
    const stranger = await open("#/scores", { as: { id: "0", name: "Ben", token: "unknown" } });
    await stranger.getByRole("alert").first().waitFor();
    await look(stranger, "unknown-token");
  },
  { expected: /status of 401/ },
);

screensTest("the four games and their endings", async (reader) => {
  const { open, tour, click, type, field, say, look } = reader;
  const as = await newPlayer("Ada");
  const page = await open("#/", { as });
  const begin = async (game, options) =>
    tour(page, await prepared(game, options, as), game, ".table[data-version]");
  async function after(screen, act) {
    await move(page, act);
    await look(page, screen);
  }

  await begin("hangman", { answer: "luna", clue: "sol" });
  await after("hangman-hint", () => click(page, "table.hint"));
  await after("hangman-won", () => type(page, "hangman.know-the-answer", "luna"));
  await begin("wheel-of-fortune", { answer: "luna nube", wheel: [500, 800] });
  await after("wheel-spun", () => click(page, "wheel.spin"));
  await after("wheel-called", () => button(page, "N").click());
  await after("wheel-won", () => type(page, "wheel.know-the-answer", "luna nube"));
  await begin("lingo", LINGO);
  const guess = field(page, "lingo.your-guess-guessesleft-left", { guessesLeft: 5 });
  await after("lingo-won", () => guess.fill("mango").then(() => guess.press("Enter")));
  await begin("tic-tac-toe", {});
  await after("tic-tac-toe-lost", () => click(page, "table.give-up-text"));
  await prepared("lingo", LINGO, as);
  await tour(page, "#/", "lobby-signed", `h2:text-is("${say("lobby.where-you-left-off")}")`);
});

screensTest("playing together", async ({ open, tour, click, type, headed, say, look }) => {
  const [ada, ben] = await Promise.all(["Ada", "Ben"].map(newPlayer));
  const [host, guest] = await Promise.all([ada, ben].map((as) => open("#/", { as })));
  await tour(host, "#/party", "party", "form");

  const puzzles = [{ answer: "luna" }, { answer: "nube" }];
  const seats = [{ kind: "invited" }, { kind: "computer" }];
  const rules = { seats, puzzles, bonusRound: true, turnSeconds: 600, onTimeout: "pass" };
  const { id, invite } = await call("/games/wheel-of-fortune", rules, ada);
  const hash = `#/wheel-of-fortune/${id}`;
  await tour(host, hash, "party-gathering", ".poster");
  await tour(guest, `${hash}?invite=${invite}`, "invited", ".paper .button");
  await move(guest, () => click(guest, "table.take-the-seat"));
  await look(guest, "party-phone");
  await host.locator(".host-controls").waitFor();
  await look(host, "party-board");
  await move(guest, () => type(guest, "wheel.know-the-answer", "luna"));
  await look(guest, "bonus-round");
  await move(host, () => click(host, "table.call-it-off-text"));
  await look(host, "party-over");

  const table = await newTable("lingo", [ada, ben], { puzzles });
  await tour(guest, table.hash, "lingo-together", ".rack");
  await tour(
    host,
    await prepared("hangman", { opponents: ["invited"] }, ada),
    "inviting",
    ".paper",
  );
  await click(host, "table.call-it-off-text");
  await headed(host, "table.called-off");
  await look(host, "called-off");
  await tour(host, `${await prepared("hangman", { answer: "luna" })}?send`, "secret-set", ".paper");
  await guest.goto(guest.url().replace(/#.*/, "#/lingo"));
  await choose(guest, say("options.anyone-online"));
  await click(guest, "options.start-the-game");
  await headed(guest, "table.looking-for-an-opponent");
  await look(guest, "searching");
  await click(guest, "table.stop-looking");
});

screensTest("word lists", async ({ open, click, follow, field, headed, shows, look }) => {
  const page = await open("#/lists", { as: await newPlayer("Ada") });
  await page.locator("textarea").fill("luna\tsol\nnube\tsol\n1234\tsol");
  await look(page, "lists");
  await click(page, "lists.preview");
  await shows(page, "lists.found-entries", { count: 2 });
  await look(page, "preview");
  await click(page, "lists.save-the-list");
  await shows(page, "lists.saved-entries", { count: 2 });
  await look(page, "list-saved");
  await follow(page, "lists.edit-or-share");
  await headed(page, "lists.this-list");
  await field(page, "lists.answer-number", { number: 1 }).waitFor();
  await look(page, "list");
});

screensTest(
  "a daily puzzle, practice, scores and a class's people",
  async ({ open, tour, click, say, look }) => {
    const school = await newClass(["Amal"]);
    const { teacher: as, group, pupils } = school;
    const daily = await newChallenge(school, ["luna", "nube"], { pace: "daily" });
    const { id } = await call(`/challenges/${daily.id}/play`, {}, pupils[0]);
    await call(`/games/hangman/${id}/quit`, {}, pupils[0]);

    const pupil = await open("#/", { as: pupils[0] });
    await tour(pupil, `#/hangman/${id}`, "daily-ending", ".figures");
    await tour(pupil, `#/challenges/${daily.id}`, "daily", ".figures");
    await tour(pupil, `#/classes/${group.id}`, "pupil-class", `:text("Week 12")`);
    await tour(pupil, "#/me", "pupil-account");
    await tour(pupil, "#/scores", "scores", `:text("Week 12")`);
    await tour(pupil, "#/", "practice-due", `:text("${say("term.practise")}")`);
    await click(pupil, "term.practise");
    await settled(pupil);
    await look(pupil, "practice");

    const teacher = await open("#/", { as });
    await tour(teacher, "#/classes", "class-list", `:text("Class 4B")`);
    await teacher.goto(teacher.url().replace(/#.*/, `#/classes/${group.id}`));
    await heading(teacher, "Class 4B").waitFor();
    await teacher.locator("summary", { hasText: "Amal" }).click();
    await look(teacher, "member");
    await tour(teacher, `#/challenges/${daily.id}`, "daily-results", "table");
    await tour(await open("#/"), `#/hangman/${id}`, "private-game", "form");
  },
  { expected: /status of 401/ },
);
