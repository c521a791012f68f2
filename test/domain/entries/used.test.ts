import { pickDaily } from "../../../src/domain/entries/daily";
import { MAX_USED, unusedTest, withAnswer } from "../../../src/domain/entries/used";
import { finish } from "../../../src/domain/work";
import { madeUpWords } from "../../support/playing";
import { entryOf, seededRandom } from "../support/session";

const usedBy = (answers, language = "en") =>
  answers.reduce((used, answer) => withAnswer(used, answer, language), []);

test("a series keeps only its latest answers", () => {
  const answers = madeUpWords(MAX_USED + 2);
  const used = usedBy(answers);
  expect(used).toHaveLength(MAX_USED);
  const unused = answers.map(entryOf).filter(unusedTest(used, "en"));
  expect(unused.map(({ answer }) => answer)).toEqual(answers.slice(0, 2));
});

test("an entry stored with a ligature is known by the answer that it was played as", () => {
  expect(unusedTest(usedBy(["OEUF"], "fr"), "fr")(entryOf("ŒUF"))).toBe(false);
});

test("a daily may have what was more than a year away, but not what was within one, either way", () => {
  const others = Object.entries({
    "2027-02-28": "FREE",
    "2027-03-01": "PAST",
    "2029-03-01": "COMING",
    "2031-01-01": "LATER",
  }).map(([date, answer]) => ({ date, answer }));
  const pool = ["FREE", "PAST", "COMING", "LATER", "NEW"].map(entryOf);
  const random = seededRandom(1);
  const picked = Array.from(
    { length: 40 },
    () => finish(pickDaily(pool, "2028-03-01", others, random)).answer,
  );
  expect(new Set(picked)).toEqual(new Set(["FREE", "LATER", "NEW"]));
});
