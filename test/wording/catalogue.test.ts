import { readdirSync, readFileSync } from "node:fs";
import { message } from "../../src/domain/message";
import { packageFile } from "../../src/package-files";
import en from "../../src/wording/locales/en.json";
import { LOCALES } from "../../src/wording/locales";
import { createSay, sayIn } from "../../src/wording/say";

const sources = readdirSync(packageFile("src"), { recursive: true })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".generated.ts"))
  .map((file) => readFileSync(packageFile(`src/${file}`), "utf8"))
  .join("\n");
const types = readFileSync(packageFile("src/domain/message.generated.ts"), "utf8");

test("every key of the catalogue is written out somewhere in the source", () => {
  expect(Object.keys(en).filter((key) => !sources.includes(`"${key}"`))).toEqual([]);
});

test.each(LOCALES)("in %s, no message leaves a gap once it has its parameters", (locale) => {
  const samples = {
    Text: 2,
    string: "2030-01-02",
    number: 2,
    boolean: true,
    "readonly Text[]": ["x"],
  };
  const typed = [...types.matchAll(/^ {2}"(.+)": (.+);$/gm)];
  expect(typed.map(([, key]) => key)).toEqual(Object.keys(en));

  for (const [, key, type] of typed) {
    const fields = [...type.matchAll(/(\w+): ([^;]+)(?:;| })/g)];
    const params = Object.fromEntries(fields.map(([, name, kind]) => [name, samples[kind]]));
    expect([key, sayIn(locale)({ key, params })]).toEqual([
      key,
      expect.not.stringMatching(/^$|undefined|NaN|\[object/),
    ]);
  }
});

// Games hold these keys with these parameters. The snapshot may gain lines, but never lose or change one.
test("the message of a stored hint can still be said", () => {
  expect(types.match(/"hint\..*/g).join("\n")).toMatchSnapshot();
});

describe("saying a message", () => {
  const catalogue = {
    quote: "{who} said {what}",
    lists: "{items, and}; {items, or}; {items, commas}; {items, sentences}",
    amounts: "{n, plural, one {# word} other {# words}}, {n, number}, {n}, {n, money}",
  };
  const say = createSay("en-GB", catalogue);

  test("leaves a user's text as it is", () => {
    const what = "{who} '{' # $& {n, plural, other {x}}";
    expect(say("quote", { who: "quote", what })).toBe(`quote said ${what}`);
  });

  test("says the messages inside it, also after a trip through JSON", () => {
    const inner = message("quote", { who: "Bo", what: "no" });
    const outer = message("lists", { items: ["A", 2, inner] });
    expect(say(JSON.parse(JSON.stringify(outer)))).toBe(
      "A, 2 and Bo said no; A, 2 or Bo said no; A, 2, Bo said no; A 2 Bo said no",
    );
  });

  test("writes numbers, plurals and money as the locale does", () => {
    expect(say("amounts", { n: 1 })).toBe("1 word, 1, 1, $1");
    expect(say("amounts", { n: 2500 })).toBe("2,500 words, 2,500, 2500, $2,500");
    expect(createSay("de", catalogue)("amounts", { n: 2500 })).toBe(
      "2.500 words, 2.500, 2500, 2.500\u00A0$",
    );
  });
});
