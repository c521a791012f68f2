/* global document */
import assert from "node:assert/strict";

const MOST_TABS = 120;

export async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
    if (await element.evaluate((self) => self === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${target}`);
}

/** Tabs to a control, types into it, and presses Enter. */
export async function use(page, target, text = "") {
  await tabTo(page, target);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}
