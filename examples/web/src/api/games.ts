import { api, dataOf } from "./client";
import { SERVER } from "./server";
import type { Game, GameName, Schemas } from "./types";

export const startHangman = (body: Schemas["HangmanRequest"]) =>
  dataOf(api.POST("/games/hangman", { body }));

export const startWheel = (body: Schemas["WheelOfFortuneRequest"]) =>
  dataOf(api.POST("/games/wheel-of-fortune", { body }));

export const startTicTacToe = (body: Schemas["TicTacToeRequest"]) =>
  dataOf(api.POST("/games/tic-tac-toe", { body }));

export const startLingo = (body: Schemas["LingoRequest"]) =>
  dataOf(api.POST("/games/lingo", { body }));

export const startPlain = (name: GameName): Promise<Game> => dataOf(api.POST(`/games/${name}`));

export const readCatalogue = async () => (await dataOf(api.GET("/games"))).games;

export const pictureUrl = ({ game, id, version }: Game) =>
  `${SERVER}/games/${game}/${id}/image.svg?v=${version}`;
