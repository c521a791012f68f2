import { allLocales } from "@faker-js/faker";
import { isOffensive, maskOffensive } from "../../src/words/offensive";

test.each([
  "fuck",
  "Shit",
  "Mr Penis",
  "sh!t",
  "5hit",
  "a$$",
  "b1tch",
  "FuUuCk",
  "f u c k",
  "f.u.c.k",
  "fu\u200bck",
  "\u202ekcuf",
  "\u202e tihs",
  "\u2067t\u200fi\u200fh\u200fs",
  "ｆｕｃｋ",
  "xXmotherfuckerXx",
  "BigDick69",
  "N1gger",
  "Hitler",
  "gilipollas",
  "Coño",
  "connard",
  "connasse",
  "Enculé",
  "Hurensohn",
  "Scheiße",
])("%s is offensive", (text) => expect(isOffensive(text)).toBe(true));

test.each([
  "Hassan",
  "Annalise",
  "György",
  "Dickson",
  "Hancock",
  "Harshit",
  "Fukuda",
  "Nigar",
  "Bích Ngọc",
  "Peter",
  "Lana",
  "\u202aLana\u202c",
  "\u202bמרים\u202c",
  "J. R. R.",
  "Scunthorpe",
  "Class 4B",
  "GATO NEGRO",
  "CUCHARA",
  "CONO",
  "KANAL",
  "王芳",
])("%s is not", (text) => expect(isOffensive(text)).toBe(false));

test("fewer than one real first name in a thousand is taken for an obscenity", () => {
  const names = new Set(
    Object.values(allLocales).flatMap(({ person }) =>
      Object.values(person?.first_name ?? {}).flat(),
    ),
  );
  expect(names.size).toBeGreaterThan(15_000);
  expect([...names].filter(isOffensive).length).toBeLessThan(names.size / 1000);
});

test("only offensive words that the answer lacks become asterisks", () => {
  expect(maskOffensive("OH SHIT, A CLASSIC!", "A ROLLING STONE")).toBe("OH ****, A CLASSIC!");
  expect(maskOffensive("S H I T HAPPENS", "A ROLLING STONE")).toBe("* * * * HAPPENS");
  expect(maskOffensive("MOBY DICK SHIT", "MOBY-DICK")).toBe("MOBY DICK ****");
});
