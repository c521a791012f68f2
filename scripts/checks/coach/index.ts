import { parseArgs } from "node:util";
import { sample } from "../../../src/domain/coach/odds";
import { englishWords, LANGUAGES_WITH_WORDS, wordsIn } from "../../../src/words/built-in";
import { measureBonusRound, measureHangmanContest, measureLingoContest } from "./contests";
import { checkMarks, checkTicTacToe, readLines } from "./oracles";
import { entryOf } from "./play";
import { type Stopwatch, stopwatch } from "./stopwatch";
import {
  type Figure,
  measureContestants,
  measureHangman,
  measureLingo,
  measureWheel,
  randomList,
} from "./word-games";

// Follows every hint through the real engines, and fails if a target is missed. See docs/coach.md.

const { values: given } = parseArgs({
  options: {
    "lingo-list": { type: "string" },
    minimax: { type: "string" },
    marks: { type: "string" },
    only: { type: "string", default: "" },
  },
});

function report(title: string, measure: (watch: Stopwatch) => Figure): void {
  if (!title.toLowerCase().includes(given.only.toLowerCase())) return;
  const watch = stopwatch();
  const { text, isMet } = measure(watch);
  const verdict = isMet === undefined ? "" : isMet ? ": target met" : ": TARGET MISSED";
  console.log([`${title}${verdict}`, text, ...watch.summary()].join("\n  "));
  if (isMet === false) process.exitCode = 1;
}

function reportOnFile(
  title: string,
  option: "lingo-list" | "minimax" | "marks",
  measure: (path: string, watch: Stopwatch) => Figure,
): void {
  const path = given[option];
  if (path !== undefined) report(title, (watch) => measure(path, watch));
  else if (!given.only) console.log(`${title}: skipped, as it needs --${option} FILE`);
}

const { common, themed, phrases } = englishWords.stocks;

report("Hangman, everyday words", (watch) =>
  measureHangman(common("everyday"), watch, { target: 0.98 }),
);
report("Hangman, wide words", (watch) =>
  measureHangman(common(), watch, { options: { vocabulary: "wide" }, target: 0.98 }),
);
report("Hangman, themed words without their clues", (watch) => {
  const answers = themed().map((entry) => ({ ...entry, clue: null }));
  return measureHangman(answers, watch, { target: 0.98 });
});
report("Hangman, English words that are in no pool", (watch) => {
  const pooled = new Set([...common(), ...themed()].map(({ answer }) => answer));
  const others = englishWords.reading().filter(({ word }) => word.length > 3 && !pooled.has(word));
  return measureHangman(
    sample(others, 1000).map(({ word }) => entryOf(word)),
    watch,
    {},
  );
});

reportOnFile("Lingo, the given list, no first letter, 6 guesses", "lingo-list", (path, watch) => {
  const list = readLines(path).map((word) => entryOf(word.toUpperCase()));
  const options = { firstLetter: false, maxGuesses: 6 };
  return measureLingo(list, watch, { list, options, target: 3.45 });
});
for (const length of [4, 5, 6, 7, 8]) {
  report(`Lingo, everyday words of ${length} letters, default rules`, (watch) => {
    const answers = common("everyday").filter(({ answer }) => answer.length === length);
    return measureLingo(answers, watch, { options: { length } });
  });
}
reportOnFile("Lingo marks", "marks", checkMarks);

report("Wheel of Fortune, alone", (watch) => measureWheel(phrases(), watch));
report("Wheel of Fortune, against two computers", (watch) => measureContestants(phrases(), watch));
report("Wheel of Fortune, the bonus round", (watch) => measureBonusRound(phrases(), watch));

report("Against a computer, Hangman", (watch) => measureHangmanContest(common("basic"), watch));
report("Against a computer, Lingo", (watch) => measureLingoContest(common("basic"), watch));

for (const language of LANGUAGES_WITH_WORDS) {
  const words = wordsIn(language);
  if (!words || words === englishWords) continue;
  const { stocks } = words;
  const options = { language };
  report(`In ${language}, Hangman`, (watch) =>
    measureHangman(stocks.common("everyday"), watch, { options }),
  );
  report(`In ${language}, Lingo`, (watch) => {
    const answers = stocks.common("everyday").filter(({ answer }) => answer.length === 5);
    return measureLingo(answers, watch, { options });
  });
  report(`In ${language}, the wheel alone`, (watch) =>
    measureWheel(stocks.phrases(), watch, language),
  );
  report(`In ${language}, the wheel against two computers`, (watch) =>
    measureContestants(stocks.phrases(), watch, language),
  );
}

reportOnFile("Tic-tac-toe", "minimax", checkTicTacToe);

report("Largest list, Hangman", (watch) => {
  const list = randomList(200_000, 8);
  return measureHangman(sample(list, 20), watch, { list });
});
report("Largest list, Lingo", (watch) => {
  const list = randomList(200_000, 8);
  const options = { length: 8, firstLetter: false };
  return measureLingo(sample(list, 20), watch, { list, options });
});
