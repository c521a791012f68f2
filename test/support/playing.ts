import { pathOf } from "../../scripts/lib/moves";
import { ENGINES } from "../../src/domain/games/registry";

export const GAMES = ENGINES.map(({ name }) => name);
export const WORD_GAMES = ENGINES.filter(({ words }) => words).map(({ name }) => name);

/** A reply in short, such as "422 already-guessed" or "200". */
export function outcome({ status, body }) {
  return status < 400 ? String(status) : `${status} ${body.code}`;
}

export const badFields = ({ body }) => body.errors?.map(({ path }) => path);

export { pathOf };

/** Makes a move that must be accepted, and gives the game after it. */
export async function play(client, game, action, body?) {
  const reply = await client.post(`${pathOf(game)}/${action}`, body);
  if (reply.status >= 400) throw new Error(`${action} gave ${reply.status}: ${reply.text}`);
  return reply.body;
}

export async function guessEach(client, game, letters) {
  for (const letter of letters) game = await play(client, game, "guess", { letter });
  return game;
}

/** The answer that a new game draws, learnt by giving it up. */
export async function drawnAnswer(client, game, options?) {
  return (await play(client, await client.start(game, options), "quit")).state.answer;
}

export async function hintFor(client, game) {
  return (await play(client, game, "hint")).events[0];
}

export async function followHints(client, game) {
  while (game.status === "active") {
    const { action, body } = await hintFor(client, game);
    game = await play(client, game, action, body);
  }
  return game;
}

/** Uploads a list that must be accepted, and gives its report. */
export async function upload(client, file, query = "") {
  const reply = await client.post(`/word-lists${query}`, file);
  if (reply.status !== 201) throw new Error(`The upload gave ${reply.status}: ${reply.text}`);
  return reply.body;
}

/** Every page of a listing, as arrays of items. `path` ends in a query. */
export async function pagesOf(client, path) {
  const pages = [];
  for (let cursor; cursor !== null;) {
    const { body } = await client.get(cursor ? `${path}&cursor=${cursor}` : path);
    pages.push(body.items);
    cursor = body.nextCursor;
  }
  return pages;
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

/** Different made-up words of seven letters. */
export function madeUpWords(count) {
  const letters = (n) => [...String(n).padStart(6, "0")].map((digit) => "ABCDEFGHIJ"[digit]);
  return Array.from({ length: count }, (_, n) => `W${letters(n).join("")}`);
}
