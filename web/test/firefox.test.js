// Playwright drives only its own build of Firefox, so this uses WebDriver BiDi, which any Firefox has.
/* global document */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

const { FIREFOX, PARLOR_URL, SCREENSHOTS } = process.env;
const PATIENCE_MS = 90_000;

// What Firefox would otherwise ask the internet for.
const QUIET = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 0,
  "network.dns.forceResolve": "127.0.0.1",
};

const field = (label) =>
  `::-p-xpath(//label[contains(., "${label}")]/descendant-or-self::*[self::input] | //label[contains(., "${label}")]/following-sibling::textarea)`;
const control = (name) => `::-p-xpath((//button | //a | //label)[normalize-space(.) = "${name}"])`;

test("in Firefox, a teacher runs a race and a pupil plays it", { timeout: 450_000 }, async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: QUIET,
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const faults = [];

  async function visit(hash) {
    const page = await (await browser.createBrowserContext()).newPage({ type: "window" });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(`${PARLOR_URL}/play/${hash}`);
    const find = (selector) => page.waitForSelector(selector);
    return {
      page,
      type: async (label, text) => (await find(field(label))).type(text),
      click: async (name) => (await find(control(name))).click(),
      see: (text) => find(`::-p-xpath(//main[contains(., "${text}")])`),
    };
  }

  const teacher = await visit("#/classes");
  await teacher.type("Your name", "Ms Okafor\n");
  await teacher.type("Name of the class", "Class 4B\n");
  await teacher.click("I have kept my code somewhere safe");
  await teacher.click("Carry on");
  await teacher.type("Pupils' names", "Amal");
  await teacher.click("Check the names");
  await teacher.see("will be added");
  await teacher.click("Add pupils");
  await teacher.see("Keep it secret!");
  const code = await teacher.page.evaluate(() => document.querySelector(".card .code").textContent);
  await teacher.click("Set a challenge");
  await teacher.type("Name of the challenge", "Friday race");
  await teacher.click("Live race");
  await teacher.type("The words", "otter");
  await teacher.click("Set it");
  await teacher.click("Open the projector view");

  const pupil = await visit(`#/code/${code}`);
  await pupil.click("Join the race");
  await teacher.click("Start the race");
  await pupil.see("8 guesses left");
  await pupil.click("Z");
  await pupil.page.keyboard.type("oter");
  await pupil.see("You earn 8 points.");
  await teacher.see("Finished1");
  await teacher.page.waitForSelector(".actions [aria-disabled=false]");
  await teacher.click("End the race");
  await teacher.click("See the results");
  await teacher.see("✓ 1");

  await pupil.click("Games");
  await pupil.page.click("[aria-label='Play Wheel of Fortune']");
  await pupil.click("Spin");
  await pupil.see("The wheel is turning for Amal");
  if (SCREENSHOTS) await pupil.page.screenshot({ path: join(SCREENSHOTS, "firefox.png") });
  assert.deepEqual(faults, []);
});
