import assert from "node:assert/strict";
import { button, enter, heading, move, press, settled, warned } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { call, newChallenge, newClass } from "./support/server.js";

async function newRace(names = ["Amal"]) {
  const school = await newClass(names);
  const race = await newChallenge(school, ["otter", "badger"], { pace: "host" });
  const next = () => call(`/challenges/${race.id}/next`, {}, school.teacher);
  return { ...school, race, next, hash: `#/challenges/${race.id}` };
}

/** Each call of the API from now on, such as "POST play". */
function callsOf(page) {
  const calls = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (request.resourceType() === "fetch")
      calls.push(`${request.method()} ${pathname.split("/").at(-1)}`);
  });
  return calls;
}

/** Answers the page's requests in turn, lets the rest through, and gives when each one came. */
async function answerInTurn(page, url, replies) {
  const times = [];
  await page.route(url, (route) => {
    const reply = replies[times.push(performance.now()) - 1];
    return reply ? route.fulfill(reply) : route.continue();
  });
  return times;
}

const busy = (status, seconds) => ({ status, headers: { "Retry-After": `${seconds}` }, json: {} });

browserTest("a racer holds one stream, with a token, and makes few calls", async (visit) => {
  const { pupils, next, hash, race } = await newRace();
  const page = await visit("#/", { as: pupils[0] });
  const opening = page.waitForRequest("**/events");
  await page.goto(page.url().replace(/#.*/, hash));
  assert.equal((await opening).headers().authorization, `Bearer ${pupils[0].token}`);
  await heading(page, "Get ready!").waitFor();

  const calls = callsOf(page);
  for (const [index, answer] of ["otter", "badger"].entries()) {
    await next();
    await page.getByText(`Puzzle ${index + 1} of 2`).waitFor();
    await move(page, () => enter(page, "Know the answer?", answer));
    await page.getByText("You earn").waitFor();
  }
  const puzzle = ["POST play", "POST solve", "GET results"];
  // At the start, the waiting screen may read the race again, and the board its alphabet.
  const firsts = [`GET ${race.id}`, "GET languages"].map((once) => calls.indexOf(once));
  const rest = calls.filter((_, index) => !firsts.includes(index));
  assert.deepEqual(rest, [...puzzle, ...puzzle]);
});

browserTest(
  "a racer whose game moved on in another tab catches up",
  async (visit) => {
    const { pupils, next, hash } = await newRace();
    await next();
    const page = await visit(hash, { as: pupils[0] });
    await settled(page);
    await press(await visit(page.url(), { as: pupils[0] }), "T");
    await button(page, "O").click();
    await button(page, "T found").waitFor();
  },
  { expected: /status of 412/ },
);

browserTest("a stream that the server ends is opened again, with no alarm", async (visit) => {
  const { pupils, next, hash, race } = await newRace();
  const page = await visit("#/", { as: pupils[0] });
  const pulse = { version: 1, status: race.status, currentPuzzle: null, playing: 0, finished: 0 };
  const ended = { contentType: "text/event-stream", body: `data: ${JSON.stringify(pulse)}\n\n` };
  const held = new Promise((resolve) => page.route("**/events", resolve, { times: 1 }));
  await page.route("**/events", (route) => route.fulfill(ended), { times: 1 });
  await page.goto(page.url().replace(/#.*/, hash));
  const second = await held;
  await heading(page, "Get ready!").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  await second.continue();
  await next();
  await page.getByText("Puzzle 1 of 2").waitFor();
});

browserTest(
  "a refused stream, puzzle and poll each wait as long as they are told, and then carry on",
  async (visit) => {
    const { pupils, teacher, next, hash } = await newRace();
    await next();
    const page = await visit("#/", { as: pupils[0] });
    const streams = await answerInTurn(page, "**/events", [busy(429, 3)]);
    const plays = await answerInTurn(page, "**/play", [busy(429, 3), busy(503, 2)]);
    await page.goto(page.url().replace(/#.*/, hash));
    await warned(page, "too many tries");
    await settled(page);
    assert.equal(await page.getByRole("alert").count(), 0);

    const watcher = await visit("#/", { as: teacher });
    const polls = await answerInTurn(watcher, /after=/, [busy(429, 3)]);
    await watcher.goto(page.url());
    await warned(watcher, "too many tries");
    await press(page, "T");
    await button(watcher, "T found").waitFor();
    const waits = [streams, plays, polls].map(([first, second]) => second - first);
    assert(Math.min(...waits) >= 3000 && plays[2] - plays[1] >= 2000, `${waits} ${plays}`);
  },
  { expected: /status of (429|503)/ },
);

browserTest(
  "a stream that keeps failing is tried less and less often",
  async (visit) => {
    const { pupils, next, hash } = await newRace();
    await next();
    const page = await visit("#/", { as: pupils[0] });
    const times = await answerInTurn(page, "**/events", Array(4).fill({ status: 500, json: {} }));
    await page.goto(page.url().replace(/#.*/, hash));
    await settled(page);
    assert(times[4] - times[3] >= 2400, `${times}`);
  },
  { expected: /status of 500/ },
);

browserTest("a classmate's finish makes no pupil read anything at once", async (visit) => {
  const school = await newClass(["Amal", "Zoë"]);
  const { id } = await newChallenge(school, ["otter"]);
  const [amal, zoe] = school.pupils;
  const page = await visit(`#/challenges/${id}`, { as: amal });
  await page.getByText("Nobody has finished a puzzle yet.").waitFor();
  const teacher = await visit(page.url(), { as: school.teacher });
  const calls = callsOf(page);
  const game = await call(`/challenges/${id}/play`, {}, zoe);
  await call(`/games/hangman/${game.id}/solve`, { answer: "otter" }, zoe);
  await teacher.getByRole("region", { name: "Standings" }).getByText("Zoë").waitFor();
  assert.deepEqual(calls, []);
});
