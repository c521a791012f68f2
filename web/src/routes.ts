import type { Game, GameName, WordGameName } from "./api/types";
import { say, type Label } from "./wording";

// A screen's address names what it shows, so a reload, a bookmark and a shared link all resume it.

const TITLES: Record<GameName, Label> = {
  hangman: "games.hangman",
  "wheel-of-fortune": "games.wheel-of-fortune",
  "tic-tac-toe": "games.tic-tac-toe",
  lingo: "games.lingo",
};

export const titleOf = (name: GameName) => say(TITLES[name]);
export const isGameName = (text: string): text is GameName => Object.hasOwn(TITLES, text);
export const GAME_NAMES = Object.keys(TITLES).filter(isGameName);
export const WORD_GAMES: WordGameName[] = ["hangman", "wheel-of-fortune", "lingo"];

export const gameHash = ({ game, id }: Pick<Game, "game" | "id">) => `#/${game}/${id}`;
export const inviteHash = (game: Game, invite: string) =>
  `${gameHash(game)}?${new URLSearchParams({ invite })}`;
export const classHash = (id: string) => `#/classes/${id}`;
export const challengeHash = (id: string) => `#/challenges/${id}`;
export const listHash = (id: string) => `#/lists/${id}`;
/** After the #, a code reaches no server's log. */
export const codeHash = (code: string) => `#/code/${code}`;
export const cardHash = (startOfCode: string) => `#/card/${startOfCode}`;

export const appLink = (hash: string) => location.origin + location.pathname + hash;
export const isOnlyOnThisComputer = () => /^(localhost|127\.|\[::1\])/.test(location.hostname);

export function go(hash: string): void {
  location.hash = hash;
}

export const goTo = (game: Game) => go(gameHash(game));

export function parseHash(hash: string) {
  const [path = "", query] = hash.split("?");
  const [, page = "", id, part] = path.split("/");
  return { page, id, part, query: new URLSearchParams(query) };
}
