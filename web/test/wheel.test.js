/* global document, getComputedStyle, MutationObserver, scrollTo */
import assert from "node:assert/strict";
import { button, onServer, prepared, press, settled } from "./support/app.js";
import { browserTest, PHONE } from "./support/browser.js";
import { inspect } from "./support/inspect.js";

const AMOUNTS = [100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100, 1200];

/** Once the wheel has stopped: its angle, and the label of the wedge that is under the pointer. */
function readWheel(page) {
  return page.evaluate(async () => {
    const disc = document.querySelector(".disc");
    await Promise.all(disc.getAnimations().map(({ finished }) => finished));
    const tip = document.querySelector(".pointer").getBoundingClientRect();
    const wedge = document.elementFromPoint(tip.x + tip.width / 2, tip.bottom + 5);
    return {
      angle: Math.round(parseFloat(getComputedStyle(disc).rotate)),
      label: wedge.parentNode.textContent,
    };
  });
}

async function assertRestsOnSpin(page) {
  const { wedge, value } = (await onServer(page)).state.spin;
  const { angle, label } = await readWheel(page);
  assert.equal(Math.abs((angle + wedge * 30) % 360), 0, `${angle}° for wedge ${wedge}`);
  assert.equal(label, `$${value.toLocaleString("en-US")}`);
  return wedge;
}

for (const [reducedMotion, turns] of [
  ["no-preference", 3],
  ["reduce", 0],
]) {
  browserTest(
    `the wheel rests on the server's wedge (reduced motion: ${reducedMotion})`,
    async (visit) => {
      const address = await prepared("wheel-of-fortune", {
        wheel: AMOUNTS,
        answer: "board games night",
        seed: 7,
      });
      const page = await visit(address, { reducedMotion });
      await settled(page);
      const seen = await page.evaluateHandle(() => {
        const seen = { turns: 0 };
        document.querySelector(".disc").addEventListener("transitionrun", () => (seen.turns += 1));
        return seen;
      });
      const wedges = new Set();
      for (const letter of "BRD") {
        await press(page, "Spin", { skips: turns === 0 });
        wedges.add(await assertRestsOnSpin(page));
        if (letter !== "D") await press(page, letter);
      }
      assert(wedges.size > 1, "The seed should give different wedges.");
      assert.deepEqual(await seen.jsonValue(), { turns });

      await press(page, "Hint");
      await page.reload();
      await settled(page);
      await assertRestsOnSpin(page);
    },
  );
}

browserTest("a computer's turn is replayed a step at a time", async (visit) => {
  const options = { wheel: [500], answer: "tut tut jay", opponents: ["computer"], seed: 1 };
  const page = await visit(await prepared("wheel-of-fortune", options));
  await press(page, "Spin");
  const steps = await page.evaluateHandle(() => {
    const steps = [];
    const message = document.querySelector(".message");
    const note = () =>
      steps.push([message.textContent, document.querySelector(".letter-board").textContent]);
    new MutationObserver(note).observe(message, { subtree: true, characterData: true });
    return steps;
  });
  await press(page, "Z", { skips: false });

  const called = (await onServer(page)).events.find(({ seat, letter }) => seat === 1 && letter);
  assert(called.positions.length > 0, "The computer should find its first letter.");
  assert.deepEqual((await steps.jsonValue()).slice(0, 5), [
    ["Guest calls Z and finds none.", ""],
    ["Over to Computer.", ""],
    ["The wheel is turning for Computer…", ""],
    ["Computer spins $500.", ""],
    [
      `Computer calls ${called.letter} and finds ${called.positions.length}.`,
      called.pattern.replace(/[_ ]/g, ""),
    ],
  ]);
  await page.getByText("What just happened").click();
  await inspect(page, "wheel-computer");
});

browserTest(
  "on a phone the board and keys fit, say why they are off, and typing buys nothing",
  async (visit) => {
    const options = {
      wheel: [500],
      answer: "a cup of cocoa",
      clue: "Hot and sweet",
      opponents: ["local", "local"],
    };
    const page = await visit(await prepared("wheel-of-fortune", options), PHONE);
    await page.getByText("Win more to buy a vowel").waitFor();
    await press(page, "Spin");
    await page.getByText("Call a consonant first").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [
      page.locator(".letter-board"),
      button(page, "Spin"),
      page.locator(".key-groups"),
    ]) {
      const { y, height } = await part.boundingBox();
      assert(y >= 0 && y + height <= PHONE.viewport.height, `${part} ends at ${y + height}`);
    }
    await inspect(page, "wheel-phone");
    await press(page, "C");
    await page.keyboard.type("audio");
    assert.equal(await page.getByLabel("Know the answer?").inputValue(), "audio");
    assert.deepEqual((await onServer(page)).state.winnings, [1500, 0, 0]);
  },
);

browserTest("after a reload the wheel points at the last wedge spun, or at none", async (visit) => {
  const options = { wheel: AMOUNTS, answer: "board games night", seed: 7 };
  const page = await visit(await prepared("wheel-of-fortune", options));
  await settled(page);
  assert.equal((await readWheel(page)).angle, 15);
  await press(page, "Spin");
  const { wedge } = (await onServer(page)).state.spin;
  await press(page, "B");
  await page.reload();
  await page.waitForFunction(
    (rotate) => document.querySelector(".disc")?.style.rotate === rotate,
    `${-wedge * 30}deg`,
  );
});
