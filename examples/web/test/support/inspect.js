/* global document, axe */
import assert from "node:assert/strict";
import { join } from "node:path";
import axeCore from "axe-core";

const PHONE = { width: 360, height: 740 };

/** Checks a screen at a phone's width and at its own. SCREENSHOTS names a folder for pictures. */
export async function inspect(page, name) {
  await page.evaluate(`if (!window.axe) { ${axeCore.source} }`);
  for (const size of [PHONE, page.viewportSize()]) {
    const where = `${name}-${size.width}`;
    await page.setViewportSize(size);
    const { overflow, violations } = await page.evaluate(async () => {
      await document.fonts.ready;
      const { scrollWidth, clientWidth } = document.documentElement;
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return { overflow: scrollWidth - clientWidth, violations };
    });
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({ path: join(SCREENSHOTS, `${where}.png`), fullPage: true });

    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html}`),
    );
    assert.deepEqual({ where, overflow, findings }, { where, overflow: 0, findings: [] });
  }
}
