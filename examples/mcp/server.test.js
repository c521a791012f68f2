// Drives the server through the SDK's own client, against the Parlor at PARLOR_URL.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { call, urlOf } from "./parlor.js";

const MAX_MOVES = 200;

const assistant = await call("POST", "/players", { body: { name: "Assistant" } });
const client = new Client({ name: "test", version: "1.0.0" });
await client.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: [fileURLToPath(new URL("server.js", import.meta.url))],
    env: { PARLOR_URL: urlOf(""), PARLOR_TOKEN: assistant.token },
  }),
);
after(() => client.close());

async function use(name, args = {}) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  if (isError) throw new Error(content[0].text);
  return JSON.parse(content[0].text);
}

test("there are five tools, in under 4 kB", async () => {
  const { tools } = await client.listTools();
  assert.equal(tools.length, 5);
  assert(JSON.stringify(tools).length < 4000);
});

test("each game is played to its end, with the moves that describe_games gives", async (t) => {
  const games = await use("describe_games");
  assert(games.length >= 4);
  for (const { game } of games) {
    await t.test(game, async () => {
      const { options, actions } = await use("describe_games", { game });
      assert(options.seed.description);
      assert.doesNotMatch(JSON.stringify({ options, actions }), /\$ref/);
      let { id, status, seats } = await use("start_game", { game, options: { seed: 1 } });
      for (let moves = 0; status === "active" && moves < MAX_MOVES; moves++) {
        const { hint } = await use("play", { game, id, action: "hint" });
        assert.deepEqual(Object.keys(hint.body), actions[hint.action].body?.required ?? []);
        ({ status, seats } = await use("play", { game, id, ...hint }));
      }
      assert.equal(status, "finished");
      assert.equal(seats[0].name, "Assistant");
      assert.match(seats[0].result, /won|lost|drawn/);
    });
  }
});

test("the user plays a game that was set for them, and the assistant follows", async () => {
  const game = "hangman";
  const { id, link, version } = await use("set_game", { game, options: { answer: "mellow" } });
  assert(link.startsWith(urlOf("/")) && link.includes(id), link);
  const waiting = use("read_game", { game, id, after: version });
  await call("POST", `/games/${game}/${id}/guess`, { body: { letter: "l" }, anonymous: true });
  assert.equal((await waiting).state.pattern, "__LL__");
  const relayed = await use("play", { game, id, action: "guess", body: { letter: "m" } });
  assert.equal(relayed.state.pattern, "M_LL__");
});

test("a mistake is an error that says what to do", async () => {
  await assert.rejects(use("describe_games", { game: "chess" }), /The games are hangman, /);
  const move = { game: "lingo", id: (await use("start_game", { game: "lingo" })).id };
  await assert.rejects(
    use("play", { ...move, action: "guess", body: { word: "cat" } }),
    /5 letters.*\(wrong-length\)/,
  );
  await assert.rejects(use("play", { ...move, action: "../../../players" }), /action/);
});
