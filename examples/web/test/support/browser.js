import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const { PARLOR_URL, CHROMIUM } = process.env;
assert(PARLOR_URL, "Run these tests with npm run test:browser, in the project's root.");
export const APP_URL = `${PARLOR_URL}/play/`;

// Long enough for a busy machine. Nothing sleeps, so only a failure takes this long.
const PATIENCE_MS = 90_000;

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  timeout: PATIENCE_MS,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

/**
 * A test that is given `visit`, which opens a page in a browser context of its own. It fails if a
 * page asks another host for anything, or logs an error other than those `expected`.
 */
export function browserTest(name, body, { expected } = {}) {
  test(name, { timeout: 5 * PATIENCE_MS }, async (t) => {
    const faults = [];
    async function visit(address, options) {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 800 },
        reducedMotion: "reduce",
        ...options,
      });
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE_MS);
      const { href, origin: home } = new URL(address, APP_URL);
      context.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol !== "data:" && origin !== home) faults.push(`Asked for ${request.url()}`);
      });
      context.on("weberror", (failure) => faults.push(failure.error().stack));
      context.on("console", (message) => {
        if (message.type() === "error" && !expected?.test(message.text()))
          faults.push(`${message.text()} ${message.location().url}`);
      });
      context.on("dialog", (dialog) => dialog.accept());
      const page = await context.newPage();
      await page.goto(href);
      return page;
    }
    try {
      await body(visit);
    } catch (error) {
      faults.forEach((fault) => t.diagnostic(fault));
      throw error;
    }
    assert.deepEqual(faults, []);
  });
}
