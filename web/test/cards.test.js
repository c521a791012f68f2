/* global document, Image */
import assert from "node:assert/strict";
import jsQR from "jsqr";
import { button, enter, link } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { newClass } from "./support/server.js";

async function withNewCard(visit) {
  const { teacher, group } = await newClass(["Amal"]);
  const page = await visit(`#/classes/${group.id}`, { as: teacher });
  await page.locator("summary").filter({ hasText: "Amal" }).click();
  await button(page, "New card").click();
  await button(page, "Print the cards").waitFor();
  return page;
}

/** What a camera would read from a picture of the element. */
async function scan(element, camera) {
  const png = (await element.screenshot()).toString("base64");
  const { pixels, width, height } = await camera.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  const data = Uint8ClampedArray.from(pixels.split(","));
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}

browserTest(
  "a printed card's QR code and its last four characters sign a pupil in",
  async (visit) => {
    const page = await withNewCard(visit);
    const code = await page.locator(".card .code").textContent();
    await page.emulateMedia({ media: "print" });
    const address = await scan(page.locator(".card"), await page.context().newPage());
    assert.equal(address.split("#")[1], `/card/${code.replaceAll("-", "").slice(0, 8)}`);

    const pupil = await visit(address);
    await pupil.getByRole("textbox").fill(code.slice(-4));
    await pupil.keyboard.press("Enter");
    await link(pupil, "Amal").waitFor();
  },
);

browserTest("a reload asks first, until the cards are put away", async (visit) => {
  const page = await withNewCard(visit);
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()));
  await page.reload();
  assert.deepEqual(asked, ["beforeunload"]);

  await page.locator("summary").filter({ hasText: "Amal" }).click();
  await button(page, "New card").click();
  await button(page, "Put them away").click();
  asked.length = 0;
  await page.reload();
  assert.deepEqual(asked, []);
});

browserTest("cards go with their own class, and signing out asks first", async (visit) => {
  const page = await withNewCard(visit);
  const code = await page.locator(".card .code").textContent();
  await link(page, "Classes").click();
  await enter(page, "Name of the class", "Class 4C");
  await page.getByLabel("Pupils' names").fill("Ben");
  await button(page, "Check the names").click();
  await page.getByText("will be added").waitFor();
  await button(page, "Add pupils").click();
  await button(page, "Put them away").click();
  await page.evaluate(() => (globalThis.confirm = (words) => !(globalThis.asked = words)));
  await link(page, "Ms Okafor").click();
  await button(page, "Sign out").click();
  assert.match(await page.evaluate(() => globalThis.asked), /cards/);
  await link(page, "Classes").click();
  await link(page, "Class 4B").click();
  await page.getByText(code).waitFor();

  await page.evaluate(() => (globalThis.confirm = () => true));
  await button(page, "Delete the class").click();
  await link(page, "Class 4C").waitFor();
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()));
  await page.reload();
  assert.deepEqual(asked, []);
});
