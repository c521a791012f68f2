import { wordsShaped } from "../../src/domain/coach/word-index";
import { alphabetOf } from "../../src/domain/letters/alphabet";
import { finish, shared } from "../../src/domain/work";
import { createWordPools } from "../../src/services/core/word-pools";
import { entryOf } from "./support/session";

const english = alphabetOf("en");
const listOf = (size) => Array.from({ length: size }, () => entryOf("WORD"));

test("hints that need one index at once build it once, even if the first gives up", () => {
  const list = listOf(20_000);
  const [first, ...others] = Array.from({ length: 40 }, () => wordsShaped("____", list, english));
  for (let step = 0; step < 5; step++) first.next();
  first.return([]);
  for (const work of others) expect(work.next().done).toBe(false);
  const found = new Set(others.map(finish));
  expect([...found].map((words) => words.length)).toEqual([20_000]);
});

test("an index is no bigger than its list, in however many languages it is asked for", () => {
  const list = listOf(5000);
  const ask = (language) => finish(wordsShaped("____", list, alphabetOf(language)));
  const first = ask("en-GB");
  expect(ask("en-GB")).toBe(first);
  ask("en-US");
  expect(ask("en-GB")).not.toBe(first);
});

test("shared work that fails, fails for everyone", () => {
  const work = shared(
    (function* () {
      yield;
      throw new Error("No words");
    })(),
  );
  for (const asker of [work(), work()]) expect(() => finish(asker)).toThrow("No words");
});

test("searches of long lists take turns, and one of a short list waits for none", async () => {
  const pools = createWordPools(null);
  const log = [];
  function* search(name, milliseconds) {
    log.push(`${name} begins`);
    for (const until = performance.now() + milliseconds; performance.now() < until;) yield;
    yield;
    log.push(`${name} ends`);
  }
  await Promise.all([
    pools.search(listOf(5000), search("long", 100)),
    pools.search(listOf(5000), search("next", 0)),
    pools.search(listOf(10), search("short", 0)),
  ]);
  expect(log.indexOf("next begins")).toBeGreaterThan(log.indexOf("long ends"));
  expect(log.indexOf("short begins")).toBeLessThan(log.indexOf("long ends"));
});
