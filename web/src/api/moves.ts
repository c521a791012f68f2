import { say } from "../wording";
import { api, dataOf, once } from "./client";
import { meaning } from "./refusals";
import type { Game, Hangman, Lingo, Schemas, TicTacToe, WheelOfFortune, WordGame } from "./types";

const keyed = ({ id }: Game) => ({ path: { id }, header: once() });

/** If-Match has a move refused unless the game is still as the player saw it. */
function asSeen(game: Game) {
  const { path, header } = keyed(game);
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

export const pickLetters = (game: WheelOfFortune, letters: string | string[]) =>
  dataOf(api.POST(`/games/${game.game}/{id}/pick`, { params: asSeen(game), body: { letters } }));

export const mark = (game: TicTacToe, body: Schemas["SquareMove"]) =>
  dataOf(api.POST(`/games/${game.game}/{id}/move`, { params: asSeen(game), body }));

export const guessWord = (game: Lingo, word: string) =>
  dataOf(api.POST(`/games/${game.game}/{id}/guess`, { params: asSeen(game), body: { word } }));

export const askForHint = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/hint`, { params: asSeen(game) }));

export const quit = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/quit`, { params: keyed(game) }));

/** Refused once the turn has passed to another seat, or a waiting game has begun. */
export const quitAsSeen = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/quit`, { params: asSeen(game) }));

export const skipTurn = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/skip`, { params: asSeen(game) }));

export const cancel = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/cancel`, { params: keyed(game) }));

export const rematchWith = (game: WordGame, puzzles: Schemas["Puzzles"]): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/rematch`, { params: keyed(game), body: { puzzles } }));

export const rematch = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/rematch`, { params: keyed(game) }));

export const join = (game: Game, invite: string): Promise<Game> =>
  dataOf(
    api.POST(`/games/${game.game}/{id}/join`, { params: keyed(game), body: { invite } }),
  ).catch(meaning({ 403: say("refusal.this-invitation-isnt-for") }));

export const startNow = (game: Game): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/start`, { params: asSeen(game) }));

/** Frees one's own seat in a waiting game or, for its maker, a guest's, whom another may replace. */
export const leave = (game: Game, seat?: number): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/leave`, { params: asSeen(game), body: { seat } }));

/** Takes a seat out of a game in play, whoever has moved meanwhile. */
export const remove = (game: Game, seat: number): Promise<Game> =>
  dataOf(api.POST(`/games/${game.game}/{id}/leave`, { params: keyed(game), body: { seat } }));

/** A waiting rematch is accepted on the game before it. */
export const acceptRematch = (waiting: Game) =>
  rematch({ ...waiting, id: waiting.previousId ?? waiting.id });
