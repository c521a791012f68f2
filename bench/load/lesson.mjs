import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseMove } from "./games.mjs";

// The calls that the web app makes for a teacher and a pupil in a live race, screen by screen.

export const PUZZLES = 3;
const GUESS_EVERY_MS = 1000;
const LOBBY_REFRESH_MS = 10_000;

/** What a browser fetches to show the app, with about the bytes of each. */
export const APP_FILES = {
  "index.html": 500,
  "app.js": 125_000,
  "app.css": 23_000,
  "font.woff2": 62_000,
  "icon.svg": 200,
};

async function loadApp(browser) {
  const [, ...assets] = Object.keys(APP_FILES);
  await browser.get("/play/");
  await Promise.all(assets.map((name) => browser.get(`/play/${name}`)));
}

const readAll = (browser, ...paths) => Promise.all(paths.map((path) => browser.get(path)));

/** Makes a class with a race. Its pupils have `cards`, or else will join by name. */
export async function prepareClass(browser, names, hasCards) {
  await loadApp(browser);
  browser.signInAs(await browser.post("/players", { name: "Teacher" }));
  const { id, joinCode } = await browser.post("/groups", { name: "Class" });
  const group = `/groups/${id}`;
  const members = names.map((name) => ({ name }));
  const cards = hasCards ? (await browser.post(`${group}/members`, { members })).items : null;
  const race = { name: "Race", game: "hangman", pace: "host", count: PUZZLES };
  const challenge = `/challenges/${(await browser.post(`${group}/challenges`, race)).id}`;
  return { names, joinCode, cards, group, challenge };
}

/** The projector, from the first puzzle on. The teacher moves on when the whole class has finished. */
export async function hostRace(browser, { names, group, challenge }, news) {
  const next = () => browser.post(`${challenge}/next`);
  let [shown, ended] = [0, 0];
  await next();
  for await (const { status, currentPuzzle, finished } of news) {
    await browser.get(`${challenge}/standings?limit=8&me=true`);
    if (status === "closed") return;
    if (currentPuzzle > shown) {
      await readAll(browser, challenge, group);
      if (shown > 0) await browser.get(`${challenge}/puzzles?from=${shown}&limit=1`);
      shown = currentPuzzle;
    }
    if (currentPuzzle > ended && finished === names.length) {
      ended = currentPuzzle;
      await next();
    }
  }
}

/** From opening the app to its first screen. A pupil who `slips` gets the code wrong first. */
export async function arrive(browser, { names, joinCode, cards }, seat, slips) {
  await loadApp(browser);
  if (cards) {
    const { signInCode } = cards[seat];
    const mistyped = `${signInCode.slice(0, -1)}U`;
    if (slips) await browser.post("/tokens", { signInCode: mistyped }, { status: 401 });
    browser.signInAs(await browser.post("/tokens", { signInCode }));
  } else {
    const name = names[seat];
    const mistyped = `${joinCode.slice(0, -1)}U`;
    if (slips) await browser.post("/join", { joinCode: mistyped, name }, { status: 404 });
    browser.signInAs((await browser.post("/join", { joinCode, name })).player);
  }
  const myGames = ["waiting", "active"].map((status) => `/me/games?limit=100&status=${status}`);
  await readAll(browser, "/me", "/me/groups?limit=100", ...myGames);
}

/** The first screen, which looks for what is due until `everyoneIsIn`. */
export async function waitInLobby(browser, everyoneIsIn) {
  const look = () => browser.get("/me/challenges?limit=100&status=open");
  do await look();
  while (await Promise.race([everyoneIsIn, sleep(LOBBY_REFRESH_MS, true, { ref: false })]));
}

/** The race's own page, before it and after. Gives the pupil's row of results. */
export async function readRacePage(browser, { group, challenge }) {
  await readAll(browser, challenge, group);
  const parts = ["results?limit=100", "puzzles?limit=100", "standings?me=true"];
  const [results] = await readAll(browser, ...parts.map((part) => `${challenge}/${part}`));
  return results.items[0];
}

async function playPuzzle(browser, { challenge }) {
  let game = await browser.post(`${challenge}/play`);
  const path = `/games/hangman/${game.id}`;
  await readAll(browser, path, challenge);
  while (game.status !== "finished") {
    await sleep(GUESS_EVERY_MS * (0.5 + Math.random()));
    const [action, body] = chooseMove("hangman", game);
    const headers = { "If-Match": `"${game.version}"` };
    game = await browser.post(`${path}/${action}`, body, { headers });
  }
  await readAll(browser, challenge, `${challenge}/results?limit=100&from=1`);
}

/** Plays each puzzle as the stream tells of it, and checks that the server has every result. */
export async function race(browser, lesson, news) {
  let played = 0;
  for await (const { status, currentPuzzle } of news) {
    if (status === "closed") break;
    if (!(currentPuzzle > played)) continue;
    // The keyboard's letters, which the app asks for once, and with no token.
    if (played === 0) await browser.get("/languages?limit=100", { asGuest: true });
    await playPuzzle(browser, lesson);
    played = currentPuzzle;
  }
  const { games } = await readRacePage(browser, lesson);
  assert.equal(games.filter(({ result }) => result).length, PUZZLES, "A pupil did not finish");
}
