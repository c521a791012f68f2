import { checkReply } from "./contract";
import { startParlor } from "./parlor";

let api, game;
beforeAll(async () => {
  api = await startParlor();
  game = await api.start("hangman");
});

const spoilers = {
  "at the top": (body) => (body.secret = "X"),
  "in the state": (body) => (body.state.secret = "X"),
  "in an event": (body) => (body.events[0].secret = "X"),
  "in a seat": (body) => (body.seats[0].scoreboard.secret = "X"),
  "in the options": (body) => (body.options.seed = "X"),
};

test.each(Object.entries(spoilers))("an undocumented field %s fails a reply", async (_, spoil) => {
  const reply = await api.get(game.path);
  spoil(reply.body);
  const spoiled = { ...reply, text: JSON.stringify(reply.body) };
  expect(() => checkReply("GET", game.path, spoiled)).toThrow("outside openapi.yaml");
});

test("an undocumented status or content type fails a reply", async () => {
  const reply = await api.get(game.path);
  expect(() => checkReply("GET", game.path, { ...reply, status: 500 })).toThrow("not in openapi");
  const headers = { ...reply.headers, "content-type": "text/html" };
  expect(() => checkReply("GET", game.path, { ...reply, headers })).toThrow("content type");
});
