// Requests as generated clients, proxies and Swagger UI really send them.
import { resolve } from "../../../src/http/contract/document";
import { document } from "../../support/contract";
import { startParlor } from "../../support/parlor";
import { badFields, GAMES, outcome, play } from "../../support/playing";

let api, ada;
beforeAll(async () => {
  api = await startParlor();
  ada = await api.newPlayer("Ada");
});

test.each(GAMES)("null for every option of %s is the same as none", async (name) => {
  const { schema } = document.paths[`/games/${name}`].post.requestBody.content["application/json"];
  const nulls = Object.keys(resolve(document, schema).properties).map((field) => [field, null]);
  const { options, ranked, preset } = await ada.start(name);
  const game = await ada.start(name, Object.fromEntries(nulls));
  expect([game.options, game.ranked, game.preset]).toEqual([options, ranked, preset]);
});

test.each([
  [{ rounds: "2" }, "rounds must be an integer."],
  [{ category: 1 }, "category must be a string."],
  [{ daily: "today" }, "daily must be a date such as 2026-12-25."],
  [{ daily: 1 }, "daily must be a string."],
  [{ opponents: ["local", null] }, "opponents[1] must be a string."],
  [{ seed: true }, "seed must be of type string or integer."],
  [{ wheel: [-1] }, "wheel[0] must be 0 or more."],
  [{ wheel: ["x"] }, "wheel[0] must be one of bankrupt, lose-a-turn, or of type integer."],
  [{ seed: "s".repeat(201) }, "seed may have 200 characters at most."],
  [{ seed: "a\nb" }, "seed must not hold control characters or unpaired surrogates."],
  [[], "The body must be an object."],
  [{ phrase: null }, "phrase is not a known field here. Did you mean answer?"],
  [{ "clue/0": 1 }, expect.stringMatching(/^clue\/0 is not a known field here\./)],
])("the refusal of %j doesn't suggest null", async (body, detail) => {
  const reply = await api.post("/games/wheel-of-fortune", body);
  expect(reply.body.detail).toEqual(detail);
});

test.each(['"N-gzip"', 'W/"N"', 'W/"N-gzip"', '"N-zstd"', '"N-br"', '"9", "N-gzip"'])(
  "If-Match: %s holds for version N alone",
  async (tag) => {
    const { path } = await api.start("hangman", { answer: "mellow" });
    const guess = (letter) =>
      api.post(`${path}/guess`, { letter }, { "If-Match": tag.replace("N", "1") });
    expect(outcome(await guess("e"))).toBe("200");
    expect(outcome(await guess("l"))).toBe("412 stale-version");
  },
);

describe("Authorization", () => {
  test.each(["Basic YTpi", 'Digest username="a"', "Negotiate abc"])(
    "%s is a proxy's",
    async (Authorization) => {
      expect(outcome(await api.get("/health", { Authorization }))).toBe("200");
      expect((await api.get("/me", { Authorization })).body.detail).toMatch(/^Send a token/);
    },
  );

  test.each(["Bearer Bearer ", "bearer  BEARER "])("%j before the token works", async (start) => {
    expect((await api.get("/me", { Authorization: start + ada.token })).body.id).toBe(ada.id);
  });

  test.each(["", "Token ", "Bearer: "])("%j before the token is not ignored", async (start) => {
    const reply = await api.get("/health", { Authorization: start + ada.token });
    expect(outcome(reply)).toBe("401 unauthorized");
  });
});

describe("a name", () => {
  const listNamed = (name) => ada.post(`/word-lists?name=${encodeURIComponent(name)}`, "comet\n");

  test.each([" ", "\u200B", "\u3164", "\u2800", "\u00A0\u00AD", "\u202E", "\uFE0F", "\u{E0041}"])(
    "needs more than %j",
    async (name) => {
      for (const { body } of [await api.post("/players", { name }), await listNamed(name)]) {
        expect(body.detail).toBe("name must not be blank: it needs a visible character.");
      }
    },
  );

  test.each(["👩‍👩‍👧", "می‌خواهم", "李", ".", "1984", '"Ada"', "[1]"])("may be %s", async (name) => {
    expect((await api.newPlayer(name)).name).toBe(name);
    expect((await listNamed(name)).body.name).toBe(name);
  });

  test("has 40 characters at most", async () => {
    await api.newPlayer("𐐨".repeat(40));
    expect(badFields(await api.post("/players", { name: "a".repeat(41) }))).toEqual(["/body/name"]);
  });
});

describe("the direction of text", () => {
  test("a name turns nothing around but itself, and the columns stay in line", async () => {
    for (const name of ["Eve\u202Elive", "\u2069\u200FMal", "שרה"]) {
      const player = await api.newPlayer(name);
      await play(player, await player.start("lingo"), "quit");
    }
    const { text } = await api.get("/leaderboards/lingo?format=text");
    expect(text).toContain(" Evelive ");
    expect(text).toContain(" \u2068שרה\u2069 ");
    expect(text.match(/\p{Bidi_Control}/gu)).toHaveLength(2);
    const lines = text
      .replace(/\p{Bidi_Control}/gu, "")
      .trimEnd()
      .split("\n");
    expect(new Set(lines.map((line) => line.length)).size).toBe(1);
  });

  test("a seat's name and a refusal's quotation turn nothing around", async () => {
    const eve = await api.newPlayer("Eve\u202E");
    const { path } = await eve.start("tic-tac-toe");
    const quit = await eve.post(`${path}/quit?format=text`);
    expect(quit.text).toContain("Eve (");
    expect(quit.text).not.toContain("\u202E");
    const refused = await api.post("/games/lingo?format=text", { "a\u202Eb": 1 });
    expect(refused.text).toMatch(/^ab is not a known field here\./);
  });
});
