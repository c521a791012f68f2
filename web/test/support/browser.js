import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const { PARLOR_URL, CHROMIUM } = process.env;
assert(PARLOR_URL, "Run these tests with npm run test:browser, in the project's root.");
export const APP_URL = `${PARLOR_URL}/play/`;

// Long enough for a busy machine. Nothing sleeps, so only a failure takes this long.
const PATIENCE_MS = Number(process.env.PATIENCE_SECONDS ?? 90) * 1000;

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  timeout: 90_000,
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

export const PHONE = { viewport: { width: 390, height: 720 } };

/** Takes away what the app is most likely to use by mistake, and Safari 15.4 lacks. */
function ageTheBrowser() {
  for (const name of ["any", "timeout"]) delete AbortSignal[name];
  for (const name of ["with", "toSorted", "toReversed", "toSpliced"]) delete Array.prototype[name];
}

function signedIn({ id, name, token, hasCode, managedBy }) {
  const localStorage = Object.entries({ id, name, token, hasCode: hasCode && "yes", managedBy })
    .filter(([, value]) => value)
    .map(([field, value]) => ({ name: `${PARLOR_URL} ${field}`, value }));
  return { cookies: [], origins: [{ origin: PARLOR_URL, localStorage }] };
}

/**
 * A test that is given `visit`, which opens a page in a browser context of its own, signed in `as` a
 * player if one is given. It fails if a
 * page asks another host for anything, or logs an error other than those `expected`, which is matched
 * against the error and then its address.
 */
export function browserTest(name, body, { expected } = {}) {
  test(name, { timeout: 450_000 }, async (t) => {
    const faults = [];
    async function visit(address, { as: player, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 800 },
        reducedMotion: "reduce",
        storageState: player && signedIn(player),
        ...options,
      });
      t.after(() => context.close());
      await context.addInitScript(ageTheBrowser);
      context.setDefaultTimeout(PATIENCE_MS);
      const { href, origin: home } = new URL(address, APP_URL);
      context.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        if (!/^(data|blob):/.test(protocol) && origin !== home)
          faults.push(`Asked for ${request.url()}`);
      });
      context.on("weberror", (failure) => faults.push(failure.error().stack));
      context.on("console", (message) => {
        const fault = `${message.text()} ${message.location().url}`;
        if (message.type() === "error" && !expected?.test(fault)) faults.push(fault);
      });
      context.on("dialog", (dialog) => dialog.accept());
      const page = await context.newPage();
      await page.goto(href);
      return page;
    }
    try {
      await body(visit, t);
    } catch (error) {
      faults.forEach((fault) => t.diagnostic(fault));
      for (const page of browser.contexts().flatMap((context) => context.pages())) {
        t.diagnostic(`${page.url()}: ${JSON.stringify(await page.locator("body").innerText())}`);
      }
      throw error;
    }
    assert.deepEqual(faults, []);
  });
}
