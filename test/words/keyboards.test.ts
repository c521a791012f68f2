import { alphabetOf } from "../../src/domain/letters/alphabet";
import { toPuzzleCase } from "../../src/domain/letters/letters";
import { scriptsOf } from "../../src/domain/letters/scripts";
import { keyboardFor } from "../../src/words/built-in/keyboards";
import { listLanguages } from "../../src/words/built-in/languages";

test("a game in a listed language has the alphabet that the list gives", () => {
  for (const { language, alphabet } of listLanguages()) {
    expect(keyboardFor(language, scriptsOf(alphabet.join("")))).toEqual(alphabet);
  }
});

test.each([
  "съешьжеещёэтихмягкихфранцузскихбулокдавыпейчаю",
  "ґїєіўђљњћџѓќѕәғқңөұүһ",
  "ξεσκεπάζωτηνψυχοφθόραβδελυγμίας",
  "דגסקרןשטביםמאוכזבולפתעמצאחברה",
  "مدرسةسؤالأإىئءپچژگ",
  "საქართველო",
])("left at English, one key reveals each letter of %s", (text) => {
  const { key } = alphabetOf("en");
  const answer = toPuzzleCase(text, "en");
  const keys = keyboardFor("en", scriptsOf(answer));
  for (const letter of answer) {
    expect([letter, keys.filter((one) => key(one) === key(letter)).length]).toEqual([letter, 1]);
  }
});

test.each([
  ["CAFÉ 𝐀", ["Latn"]],
  ["МʼЯЧ 7", ["Cyrl"]],
  ["コーヒーです", ["Hira"]],
  ["Ω A", ["Grek", "Latn"]],
  ["A Ω", ["Grek", "Latn"]],
])("%s is written in %j", (text, scripts) => {
  expect(scriptsOf(text)).toEqual(scripts);
});
