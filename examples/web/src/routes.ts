import type { Game, GameName } from "./api/types";

// A game's address names it, so a reload, a bookmark and a shared link all resume it.

export const TITLES: Record<GameName, string> = {
  hangman: "Hangman",
  "wheel-of-fortune": "Wheel of Fortune",
  "tic-tac-toe": "Tic-tac-toe",
  lingo: "Lingo",
};

export const isGameName = (text: string): text is GameName => Object.hasOwn(TITLES, text);
export const GAME_NAMES = Object.keys(TITLES).filter(isGameName);

export const gameHash = ({ game, id }: Game) => `#/${game}/${id}`;
export const inviteLink = (game: Game, invite: string) =>
  new URL(`${gameHash(game)}?${new URLSearchParams({ invite })}`, location.href).href;

export function goTo(game: Game): void {
  location.hash = gameHash(game);
}

export function parseHash(hash: string) {
  const [path = "", query] = hash.split("?");
  const [, page = "", id] = path.split("/");
  return { page, id, query: new URLSearchParams(query) };
}
