/* global document, getComputedStyle, NodeFilter, Range */
import assert from "node:assert/strict";
import { button, heading, link } from "./app.js";
import { sayIn, vocabularyOf, wordsOf } from "./catalogues.js";
import { photograph, SMALL_PHONE } from "./inspect.js";

const PAPER = { width: 720, height: 1000 };

/** All that is shown or read aloud, but for codes, addresses and the menus of languages and categories. */
function textsOnScreen() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(".code, option, textarea")) continue;
    for (const name of ["aria-label", "placeholder", "title", "alt"])
      texts.push(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node.nodeName === "#text") texts.push(node.data);
  }
  return texts.join(" ").replace(/\S+\/play\S*|\b[\dA-Z]{4}-[\dA-Z]{4}\b/g, "");
}

/** The page wraps anywhere rather than overflow, so a word that is too long shows as a broken one. */
function misfitsOnScreen() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const misfits = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    const isUnseen = !holder.checkVisibility() || holder.closest("svg, option, .code");
    if (isUnseen || data.includes("/play")) continue;
    for (const { 0: word, index } of data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) misfits.push(`${word} is broken`);
    }
    const isBox = getComputedStyle(holder).display !== "inline";
    if (isBox && data.trim() && holder.scrollWidth > holder.clientWidth + 1)
      misfits.push(`${data} is wider than its box`);
  }
  return misfits;
}

/**
 * Uses the app on a small phone, in one language, by the keys of its catalogue. `ownWords` are
 * those that the test brings, such as names and answers.
 */
export function readerOf(locale, visit, ownWords) {
  const say = sayIn(locale);
  const known = new Set([...vocabularyOf(locale), ...wordsOf(ownWords)]);
  const faults = [];
  const field = (page, key, params) =>
    page.getByRole("textbox", { name: say(key, params), exact: true });

  /** Notes each word that is in no catalogue, and each that doesn't fit. */
  async function look(page, name) {
    await page.evaluate(() => document.fonts.ready);
    await photograph(page, `${locale}-${name}`);
    const strays = wordsOf(await page.evaluate(textsOnScreen)).filter((word) => !known.has(word));
    const found = [
      ...strays.map((word) => `${word} is in no catalogue`),
      ...(await page.evaluate(misfitsOnScreen)),
    ];
    faults.push(...[...new Set(found)].map((fault) => `${name}: ${fault}`));
  }

  async function lookInPrint(page, name) {
    await Promise.all([page.emulateMedia({ media: "print" }), page.setViewportSize(PAPER)]);
    await look(page, name);
    await Promise.all([page.emulateMedia({ media: "screen" }), page.setViewportSize(SMALL_PHONE)]);
  }

  return {
    locale,
    say,
    open: (hash, options) => visit(hash, { locale, viewport: SMALL_PHONE, ...options }),
    click: (page, key, params) => button(page, say(key, params)).first().click(),
    follow: (page, key, params) => link(page, say(key, params)).first().click(),
    field,
    async type(page, key, text) {
      await field(page, key).fill(text);
      await field(page, key).press("Enter");
    },
    headed: (page, key, params) => heading(page, say(key, params)).waitFor(),
    shows: (page, key, params) => page.getByText(say(key, params)).first().waitFor(),
    look,
    lookInPrint,
    faults,
    finish: () => assert.deepEqual(faults, []),
  };
}
