import { api, dataOf } from "./client";
import type { Game, Hangman, Lingo, Schemas, TicTacToe, WheelOfFortune } from "./types";

/** The key lets a request be sent again without being played again. */
function once({ id }: Game) {
  // crypto.randomUUID is missing over plain HTTP, as when a phone visits your laptop.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { path: { id }, header: { "Idempotency-Key": key } };
}

/** If-Match has a move refused unless the game is still as the player saw it. */
function asSeen(game: Game) {
  const { path, header } = once(game);
  return { path, header: { ...header, "If-Match": `"${game.version}"` } };
}

export const guessLetter = (game: Hangman | WheelOfFortune, letter: string): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/guess`, { params: asSeen(game), body: { letter } }));

export const solve = (game: Hangman | WheelOfFortune, answer: string): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/solve`, { params: asSeen(game), body: { answer } }));

export const spin = (game: WheelOfFortune) =>
  dataOf(api.POST(`/games/${game.game}/{id}/spin`, { params: asSeen(game) }));

export const buyVowel = (game: WheelOfFortune, letter: string) =>
  dataOf(
    api.POST(`/games/${game.game}/{id}/buy-vowel`, { params: asSeen(game), body: { letter } }),
  );

export const mark = (game: TicTacToe, body: Schemas["SquareMove"]) =>
  dataOf(api.POST(`/games/${game.game}/{id}/move`, { params: asSeen(game), body }));

export const guessWord = (game: Lingo, word: string) =>
  dataOf(api.POST(`/games/${game.game}/{id}/guess`, { params: asSeen(game), body: { word } }));

export const askForHint = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/hint`, { params: asSeen(game) }));

export const quit = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/quit`, { params: once(game) }));

export const rematch = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/rematch`, { params: once(game) }));

export const join = (game: Game, invite: string): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/join`, { params: once(game), body: { invite } }));

/** A waiting rematch is accepted on the game before it, which is among the player's own. */
export async function acceptRematch(waiting: Game): Promise<Game> {
  const { items } = await dataOf(
    api.GET("/me/games", {
      params: { query: { game: waiting.game, status: "finished", limit: 100 } },
    }),
  );
  const before = items.find(({ rematchId }) => rematchId === waiting.id);
  if (!before) throw new Error("Open the last game, and join the rematch from there.");
  return rematch(before);
}
