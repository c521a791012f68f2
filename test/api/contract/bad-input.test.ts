import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { startParlor } from "../../support/parlor";
import { badFields, GAMES, outcome } from "../../support/playing";

const FORM = { "Content-Type": "application/x-www-form-urlencoded" };
const JSON_TYPE = { "Content-Type": "application/json" };
const INVALID = "400 invalid-request";

let api, game, guess;
beforeAll(async () => {
  api = await startParlor();
});
beforeEach(async () => {
  game = await api.start("hangman", { answer: "mellow" });
  guess = (body, headers = JSON_TYPE) => api.post(`${game.path}/guess`, body, headers);
});

async function expectUntouched() {
  const { path, ...asStarted } = game;
  expect((await api.get(path)).body).toEqual(asStarted);
}

/** Posts in chunks, with no length and no content type, and gives the status. */
function postChunks(path, chunks) {
  return new Promise((resolve, reject) => {
    const sending = request(api.url + path, { method: "POST", agent: false }, (response) =>
      resolve(response.resume().statusCode),
    );
    for (const chunk of chunks) sending.write(chunk);
    sending.on("error", reject).end();
  });
}

describe("what plain curl sends", () => {
  test.each([
    "application/json; charset=utf-8",
    "application/x-www-form-urlencoded",
    "text/plain",
    "application/xml",
    "multipart/form-data",
    "nonsense",
  ])("JSON is read under %s", async (type) => {
    expect(outcome(await guess('\uFEFF {"letter": "e"}\n', { "Content-Type": type }))).toBe("200");
  });

  test("JSON is read under no content type, and an optional body isn't dropped", async () => {
    expect(await postChunks(`${game.path}/guess`, ['{"letter"', ': "e"}'])).toBe(200);
    expect(await postChunks("/games/hangman", ['{"answer": "1984"}'])).toBe(422);
  });

  test.each([
    [
      "hangman",
      "answer=caf%C3%A9+au+lait&maxWrongGuesses=3",
      { state: { pattern: "____ __ ____", guessesLeft: 3 } },
    ],
    ["hangman", "answer=true&clue=1984", { state: { clue: "1984" } }],
    ["lingo", "firstLetter=false&length=4", { state: { pattern: "____" } }],
    ["wheel-of-fortune", "wheel=310", { options: { wheel: [310] } }],
    [
      "wheel-of-fortune",
      "wheel=310&wheel=0&wheel=lose-a-turn",
      { options: { wheel: [310, "bankrupt", "lose-a-turn"] } },
    ],
  ])("%s takes the form %s", async (name, form, expected) => {
    expect((await api.post(`/games/${name}`, form, FORM)).body).toMatchObject(expected);
  });

  test("moves can be forms", async () => {
    expect((await guess("letter=e", FORM)).body.state.pattern).toBe("_E____");
    expect(outcome(await guess("letter=1", FORM))).toBe("422 not-a-letter");
    const { path } = await api.start("tic-tac-toe");
    expect((await api.post(`${path}/move`, "row=2&column=3", FORM)).body.state.board[1][2]).toBe(
      "X",
    );
    expect(badFields(await api.post(`${path}/move`, "row=two&column=1.5", FORM))).toEqual([
      "/body/row",
      "/body/column",
    ]);
  });
});

describe("a bad body", () => {
  test.each([
    ["broken JSON", '{"letter": ', JSON_TYPE, "/body"],
    ["a bare word", "e", FORM, "/body"],
    ["no body", undefined, {}, "/body/letter"],
    ["a missing field", "{}", JSON_TYPE, "/body/letter"],
    ["a number for a string", '{"letter": 5}', JSON_TYPE, "/body/letter"],
    ["a null field", '{"letter": null}', JSON_TYPE, "/body/letter"],
    ["a repeated key", "letter=e&letter=a", FORM, "/body/letter"],
    ["an unknown field", '{"letter": "e", "action": "solve"}', JSON_TYPE, "/body/action"],
    ["a refusal's own field", '{"letter": "e", "refused": "x"}', JSON_TYPE, "/body/refused"],
    ["__proto__", '{"letter": "e", "__proto__": {"a": 1}}', JSON_TYPE, "/body/__proto__"],
    ["__proto__ in a form", "letter=e&__proto__=a", FORM, "/body/__proto__"],
    ["constructor in a form", "letter=e&constructor=a", FORM, "/body/constructor"],
    [
      "deep arrays",
      `{"letter": ${"[".repeat(8000)}${"]".repeat(8000)}}`,
      JSON_TYPE,
      "/body/letter",
    ],
    [
      "deep objects",
      `{"letter": ${'{"a":'.repeat(2500)}1${"}".repeat(2500)}}`,
      JSON_TYPE,
      "/body/letter",
    ],
    ["thousands of values", `{"letter": [${Array(5000).fill(1)}]}`, JSON_TYPE, "/body"],
    ["thousands of keys in a form", "a=&".repeat(5000), FORM, "/body"],
    ["Latin-1", Buffer.from('{"letter": "é"}', "latin1"), JSON_TYPE, "/body"],
    ["Latin-1 in a form", "letter=%E9", FORM, "/body/letter"],
  ])("%s is a 400 that says where", async (_, body, headers, path) => {
    const reply = await guess(body, headers);
    expect(outcome(reply)).toBe(INVALID);
    expect(badFields(reply)).toEqual([path]);
    await expectUntouched();
  });

  test.each(["null", "false", "0", '""', '"e"', "[]", "[{}]"])(
    "%s is no object, even where the body is optional",
    async (body) => {
      for (const path of [
        "/games/hangman",
        "/players",
        `${game.path}/quit`,
        `${game.path}/guess`,
      ]) {
        const reply = await api.post(path, body, JSON_TYPE);
        expect([path, outcome(reply), badFields(reply)]).toEqual([path, INVALID, ["/body"]]);
      }
      await expectUntouched();
    },
  );

  test("a call that takes no body checks one all the same", async () => {
    const deep = `{"a": ${"[".repeat(8000)}${"]".repeat(8000)}}`;
    const reply = await api.post(`${game.path}/quit`, deep, { "Idempotency-Key": "k" });
    expect(badFields(reply)).toEqual(["/body/a"]);
    await expectUntouched();
  });

  test("JSON's strings don't pass for numbers or booleans", async () => {
    const reply = await api.post("/games/lingo", { length: "5", firstLetter: "true" });
    expect(badFields(reply)).toEqual(["/body/length", "/body/firstLetter"]);
  });

  test("every bad field is named, with what to change", async () => {
    const reply = await api.post("/games/hangman?format=xml&page=2", {
      colour: 1,
      size: 2,
      length: 0,
      difficulty: "x",
    });
    expect(reply.headers["content-type"]).toBe("application/problem+json");
    expect(reply.body).toMatchObject({ type: "about:blank", title: "Bad Request", status: 400 });
    expect(
      Object.fromEntries(reply.body.errors.map(({ path, message }) => [path, message])),
    ).toEqual({
      "/query/format": "format must be one of json, text.",
      "/query/page": "page is not a known query parameter here: leave it out.",
      "/body/colour": expect.stringContaining("colour is not a known field here."),
      "/body/size": expect.stringContaining("size is not a known field here."),
      "/body/length": "length must be 1 or more.",
      "/body/difficulty": "difficulty must be one of easy, normal, hard.",
    });
  });

  test.each(["a\0b", "a\nb", "a\u001b[2J", "a\u0085b", "a\ud800b", "a\udc00"])(
    "no text may be %j",
    async (text) => {
      const lingo = await api.start("lingo");
      for (const [path, field, others] of [
        ["/players", "name"],
        ["/games/hangman", "answer"],
        ["/games/hangman", "seed"],
        ["/games/hangman", "language"],
        ["/games/hangman", "category"],
        ["/games/hangman", "clue", { answer: "word" }],
        [`${game.path}/solve`, "answer"],
        [`${lingo.path}/guess`, "word"],
      ]) {
        const reply = await api.post(path, { ...others, [field]: text });
        expect([path, badFields(reply)]).toEqual([path, [`/body/${field}`]]);
      }
      expect(outcome(await api.post("/games/hangman", { wordListId: text }))).toBe("404 not-found");
    },
  );

  test("16 kB is the limit, whether or not the length is declared", async () => {
    const padded = (size) => '{"letter": "e"}'.padEnd(size);
    expect(outcome(await guess(padded(16_385)))).toBe("413 too-large");
    expect(await postChunks(`${game.path}/guess`, [padded(16_000), padded(385)])).toBe(413);
    await expectUntouched();
    expect(outcome(await guess(padded(16_384)))).toBe("200");
  });

  test("XML and compressed bodies are 415", async () => {
    const xml = await guess("<letter>e</letter>", { "Content-Type": "application/xml" });
    const zipped = await guess(gzipSync('{"letter": "e"}'), {
      ...JSON_TYPE,
      "Content-Encoding": "gzip",
    });
    expect([xml, zipped].map(outcome)).toEqual(Array(2).fill("415 unsupported-format"));
  });
});

describe("a bad path or query", () => {
  test.each([
    "/nowhere",
    "/games/chess",
    "/games/hangman/unknown",
    "/games/hangman/%00",
    "/games/hangman/__proto__/history",
    `/games/hangman/${"0".repeat(30)}`,
    "/players/%00",
    "/players/unknown/scoreboard",
    "/word-lists/%00",
  ])("%s is a 404", async (path) => {
    expect(outcome(await api.get(path))).toBe("404 not-found");
  });

  test("an id under the wrong game, or another game's action, is a 404", async () => {
    for (const other of GAMES.filter((name) => name !== "hangman")) {
      const path = `/games/${other}/${game.id}`;
      const replies = [api.get(path), api.get(`${path}/history`), api.post(`${path}/quit`)];
      expect((await Promise.all(replies)).map(outcome)).toEqual(Array(3).fill("404 not-found"));
    }
    expect(outcome(await api.post(`${game.path}/spin`))).toBe("404 not-found");
    await expectUntouched();
  });

  test("a path that can't be decoded is a 400", async () => {
    expect(outcome(await api.get("/games/hangman/%E0%A4"))).toBe(INVALID);
  });

  test.each([
    ["limit=0", "limit"],
    ["limit=101", "limit"],
    ["limit=ten", "limit"],
    ["limit=", "limit"],
    ["limit=%20", "limit"],
    ["limit=1&limit=2", "limit"],
    ["limit[]=1", "limit[]"],
    ["cursor=%00", "cursor"],
    ["cursor=a&cursor=b", "cursor"],
    ["game=chess", "game"],
    ["status=over", "status"],
    ["__proto__=1", "__proto__"],
    ["constructor=1", "constructor"],
  ])("?%s is a 400 that names %s", async (query, name) => {
    const reply = await (await api.newPlayer()).get(`/me/games?${query}`);
    expect(outcome(reply)).toBe(INVALID);
    expect(badFields(reply)).toEqual([`/query/${name}`]);
  });
});

describe("text or JSON", () => {
  test.each([
    ["", "*/*", "application/json"],
    ["", "text/plain", "text/plain"],
    ["", "text/*", "text/plain"],
    ["", "application/json;q=0.5, text/plain", "text/plain"],
    ["", "application/json, text/plain, */*", "application/json"],
    ["", "text/html,application/xml;q=0.9,*/*;q=0.8", "application/json"],
    ["", "text/plain; charset=utf-8", "text/plain"],
    ["", 'text/plain;charset="UTF-8"', "text/plain"],
    ["", "text/plain, application/json", "text/plain"],
    ["", "application/json;charset=utf-8, text/plain", "application/json"],
    ["", "text/plain, application/json;charset=utf-8", "text/plain"],
    ["", "application/json, text/plain;charset=utf-8", "application/json"],
    ["", "application/json;version=2, text/plain", "application/json"],
    ["", "text/plain;format=flowed;q=0.9, application/json;q=0.1", "text/plain"],
    ["", "text/plain;charset=utf-8;q=0", "application/json"],
    ["", "image/png", "application/json"],
    ["?format=text", "application/json", "text/plain"],
    ["?format=json", "text/plain", "application/json"],
  ])("%j with Accept: %s gives %s", async (query, Accept, type) => {
    const { headers } = await api.get(game.path + query, { Accept });
    expect(headers["content-type"]).toBe(`${type}; charset=utf-8`);
    expect(headers.vary).toContain("Accept");
  });

  test("a refusal as text is its detail, with nothing that a terminal would obey", async () => {
    const reply = await api.post(`${game.path}/guess?format=text`, { letter: "e", "\u001b[2J": 1 });
    expect(reply).toMatchObject({
      status: 400,
      text: "\uFFFD[2J is not a known field here. You can send letter.\n",
    });
  });
});
