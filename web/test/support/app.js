/* global document */
import { call } from "./server.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const said = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();
export const warned = (page, words) => page.getByRole("alert").filter({ hasText: words }).waitFor();
export const tallies = (page) => page.locator(".tally").allTextContents();

export const cellsOf = (page, table, header) =>
  page
    .getByRole("region", { name: table })
    .getByRole("row")
    .filter({ hasText: header })
    .locator("th, td");

/** Makes a game on the server, and gives its address in the app. */
export async function prepared(name, options, player) {
  return `#/${name}/${(await call(`/games/${name}`, options, player)).id}`;
}

/** What the server holds of the game on this page. */
export const onServer = (page, ending = "") =>
  call(`/games${new URL(page.url()).hash.slice(1).split("?")[0]}${ending}`);

/** Waits until a version after `version` is shown at rest, and gives it. */
export async function settled(page, version = 0, { skips = true } = {}) {
  const shown = await page.waitForFunction(
    ([version, skips]) => {
      if (skips) document.querySelector(".skip-ahead")?.click();
      const shown = Number(document.querySelector(".table")?.dataset.version);
      return shown > version && shown;
    },
    [version, skips],
    { polling: 50 },
  );
  return shown.jsonValue();
}

export async function move(page, act, options) {
  const version = await settled(page);
  await act();
  await settled(page, version, options);
}

export const press = (page, name, options) => move(page, () => button(page, name).click(), options);

export async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press("Enter");
}

export async function sign(page, name) {
  await enter(page, "Your name", name);
  await page.locator(".signature").waitFor();
}

export async function keepCode(page) {
  await page.getByLabel("I have kept my code").check();
  await button(page, "Carry on").click();
}

/** Goes from watching a secret that was just set to playing it. */
export async function handOver(page) {
  const offer = button(page, "Let them play on this device");
  await offer.press("Enter");
  await offer.waitFor({ state: "detached" });
  await settled(page);
}

export async function start(page) {
  await button(page, "Start the game").click();
  await settled(page);
  if (page.url().endsWith("?send")) await handOver(page);
}

export async function rematch(page, name = "Rematch") {
  const old = await page.locator(".table").elementHandle();
  await button(page, name).click();
  await old.waitForElementState("hidden");
  await settled(page);
}
