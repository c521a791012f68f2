/* global document, axe */
import assert from "node:assert/strict";
import { join } from "node:path";
import axeCore from "axe-core";

export const SMALL_PHONE = { width: 360, height: 740 };

/** Saves a picture of the whole page, if SCREENSHOTS names a folder. */
export async function photograph(page, name) {
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS)
    await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true });
}

/** Presses Tab all the way round the screen, and gives the controls that it never came to. */
async function missedByTab(page) {
  const walk = await page.evaluateHandle(() => {
    const controls =
      "a, button, summary, select, textarea, input:not([type=radio]), :checked:is(input)";
    const left = new Set(
      [...document.querySelectorAll(controls)].filter((one) => one.checkVisibility()),
    );
    const from = document.activeElement;
    left.delete(from);
    document.addEventListener("focusin", ({ target }) => left.delete(target));
    return { left, from };
  });
  const left = () =>
    walk.evaluate(({ left }) =>
      [...left].filter((one) => one.isConnected).map((one) => one.outerHTML),
    );
  // A date takes several presses to cross, and so does the way from the page's end to its start.
  for (let lap = 0, missed; lap < 12 && (missed = await left()).length > 0; lap += 1) {
    await Promise.all([...missed, ""].map(() => page.keyboard.press("Tab")));
  }
  const missed = await left();
  await walk.evaluate(({ from }) => [document.activeElement.blur(), from.focus()]);
  return missed;
}

/** Checks a screen at a phone's width and at its own, and by keyboard. */
export async function inspect(page, name) {
  await page.evaluate(`if (!window.axe) { ${axeCore.source} }`);
  for (const size of [SMALL_PHONE, page.viewportSize()]) {
    const where = `${name}-${size.width}`;
    await page.setViewportSize(size);
    const { overflow, violations } = await page.evaluate(async () => {
      await document.fonts.ready;
      const { scrollWidth, clientWidth } = document.documentElement;
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return { overflow: scrollWidth - clientWidth, violations };
    });
    await photograph(page, where);

    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html}`),
    );
    assert.deepEqual({ where, overflow, findings }, { where, overflow: 0, findings: [] });
  }
  assert.deepEqual({ name, missed: await missedByTab(page) }, { name, missed: [] });
}
