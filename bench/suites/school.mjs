import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openBrowser } from "../load/browser.mjs";
import {
  APP_FILES,
  arrive,
  hostRace,
  prepareClass,
  PUZZLES,
  race,
  readRacePage,
  waitInLobby,
} from "../load/lesson.mjs";
import { printTable, whole } from "../report.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";
import { percentile } from "../statistics.mjs";

const CLASS_SIZE = 34;
// So a thousand come within one minute of the rate limits, which is harder on them than two.
const ARRIVAL_EVERY_MS = 30;
const ALL_IN_WITHIN_MS = 120_000;
const RACES_END_WITHIN_MS = 300_000;
const ONE_SLIP_IN = 4;

async function within(ms, what, promises) {
  const all = Promise.all(promises);
  const outcome = await Promise.race([all, sleep(ms, "late", { ref: false })]);
  assert.notEqual(outcome, "late", `${what} took more than ${ms / 1000} s`);
  return all;
}

async function prepareSchool(newBrowser, pupilCount) {
  const classCount = Math.ceil(pupilCount / CLASS_SIZE);
  const lessons = [];
  for (let room = 0; room < classCount; room++) {
    const size = Math.ceil((pupilCount - room) / classCount);
    const names = Array.from({ length: size }, (_, seat) => `Pupil ${seat + 1}`);
    const projector = newBrowser();
    lessons.push({ projector, ...(await prepareClass(projector, names, room % 2 === 0)) });
  }
  return lessons;
}

/** Every race starts at the same moment, once the last pupil is waiting for it. */
async function holdLessons(newBrowser, pupilCount) {
  const lessons = await prepareSchool(newBrowser, pupilCount);
  const pupils = lessons.flatMap((lesson) =>
    lesson.names.map((_, seat) => ({ lesson, seat, browser: newBrowser() })),
  );

  const bellAt = performance.now();
  const arrivals = pupils.map(async ({ browser, lesson, seat }, place) => {
    await sleep(place * ARRIVAL_EVERY_MS, null, { ref: false });
    await arrive(browser, lesson, seat, place % ONE_SLIP_IN === 0);
  });
  const everyoneIsIn = Promise.all(arrivals).then(() => false);
  const waiting = pupils.map(async ({ browser, lesson }, place) => {
    await arrivals[place];
    await waitInLobby(browser, everyoneIsIn);
    const news = await browser.follow(`${lesson.challenge}/events`);
    await readRacePage(browser, lesson);
    return news;
  });
  const [, ...news] = await within(ALL_IN_WITHIN_MS, "Coming in", [everyoneIsIn, ...waiting]);

  const startAt = performance.now();
  await within(RACES_END_WITHIN_MS, "The races", [
    ...pupils.map(({ browser, lesson }, place) => race(browser, lesson, news[place])),
    ...lessons.map(async ({ projector, ...lesson }) =>
      hostRace(projector, lesson, await projector.follow(`${lesson.challenge}/events`)),
    ),
  ]);
  assert.equal(pupils.length, pupilCount);
  return { races: lessons.length, inMs: startAt - bellAt, raceMs: performance.now() - startAt };
}

async function measure(server, pupilCount) {
  const [browsers, timings] = [[], []];
  function newBrowser() {
    browsers.push(openBrowser(server.url, timings));
    return browsers.at(-1);
  }
  const { races, inMs, raceMs } = await holdLessons(newBrowser, pupilCount).finally(() => {
    for (const browser of browsers) browser.close();
  });
  const figures = {
    Pupils: pupilCount,
    Races: races,
    "All in after s": inMs / 1000,
    [`${PUZZLES} puzzles in s`]: raceMs / 1000,
    Requests: timings.length,
    "p50 ms": percentile(timings, 0.5),
    "p99 ms": percentile(timings, 0.99),
    "Server CPU s": server.cpuSeconds(),
    "Peak MB": server.megabytes(),
  };
  printTable("A school behind one address", Object.keys(figures), [
    Object.values(figures).map(whole),
  ]);
}

/** Fails at the first refusal, and if any pupil is left without a result. */
export default function school({ pupils }) {
  return inScratchFolder((app) => {
    for (const [name, bytes] of Object.entries(APP_FILES)) {
      writeFileSync(join(app, name), "x".repeat(bytes));
    }
    const env = {
      PARLOR_RATE_LIMIT: "",
      PARLOR_WEB_DIR: app,
      NODE_OPTIONS: "--max-old-space-size=256",
    };
    return withServer(parlor({ env }), (server) => measure(server, pupils));
  });
}
