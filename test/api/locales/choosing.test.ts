import { startParlor } from "../../support/parlor";
import { badFields } from "../../support/playing";

const TITLES = { en: "Hangman", es: "Ahorcado", fr: "Pendu", de: "Galgenmännchen" };

let api;
beforeAll(async () => {
  api = await startParlor();
});

test.each([
  ["", undefined, "en"],
  ["", "es-MX", "es"],
  ["", "FR-ca,en;q=0.8", "fr"],
  ["", "pl,en;q=0.5,de;q=0.7", "de"],
  ["", "es-MX,en", "es"],
  ["", "en-US,de", "en"],
  ["", "fr-CA,de;q=0.9,fr;q=0.8", "fr"],
  ["", "de;q=0,pl", "en"],
  ["", "*", "en"],
  ["", ";;,=q", "en"],
  ["?locale=en", "es", "en"],
  ["?locale=de", undefined, "de"],
  ["?language=es", undefined, "en"],
])("GET /games%s with Accept-Language %s is in %s", async (query, accepted, locale) => {
  const { body, headers } = await api.get(
    `/games${query}`,
    accepted && { "Accept-Language": accepted },
  );
  expect(body.games.find(({ game }) => game === "hangman").title).toBe(TITLES[locale]);
  expect(headers["content-language"]).toBe(locale);
  expect(headers.vary.split(", ")).toContain("Accept-Language");
});

test.each(["pl", "", "constructor", "es&locale=fr"])(
  "locale=%s is refused, in the header's language",
  async (locale) => {
    const reply = await api.get(`/games?locale=${locale}`, { "Accept-Language": "de" });
    expect([badFields(reply), reply.headers["content-language"]]).toEqual([
      ["/query/locale"],
      "de",
    ]);
  },
);

test.each([
  ["/openapi.json?", "en"],
  ["/openapi.yaml?", "en"],
  ["/dictionary?language=es-MX&length=4&", "es"],
])("%s is never translated, and says that it is in %s", async (path, language) => {
  expect((await api.get(`${path}locale=de`)).headers["content-language"]).toBe(language);
});

test("the list of languages marks those that Parlor speaks", async () => {
  const { items } = (await api.get("/languages")).body;
  const spoken = items.filter(({ hasMessages }) => hasMessages).map(({ language }) => language);
  expect(spoken).toEqual(expect.arrayContaining(Object.keys(TITLES)));
  expect(spoken).not.toContain("ja");
});
