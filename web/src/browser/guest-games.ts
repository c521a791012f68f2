import type { Game, GameName } from "../api/types";
import { readStored, store } from "./storage";

const MOST_KEPT = 60;
const NO_WORDS = { daily: undefined, language: undefined };

/** The server doesn't know whose a guest's games are, so the browser keeps a note of them. */
export interface GuestGame {
  game: GameName;
  id: string;
  daily?: string;
  language?: string;
  wordListId?: string;
  isOver?: boolean;
  /** Who was signed in when they set or opened this secret. */
  playerId?: string;
  isSetHere?: boolean;
}

export const guestGames = () => JSON.parse(readStored("games") ?? "[]") as GuestGame[];
export const guestGame = (id: string) => guestGames().find((kept) => kept.id === id);
const keep = (games: GuestGame[]) => store({ games: JSON.stringify(games.slice(0, MOST_KEPT)) });

export function noteGuestGame({ game, id, options }: Game, wordListId?: string | null): void {
  const { daily, language } = "language" in options ? options : NO_WORDS;
  const others = guestGames().filter((kept) => kept.id !== id);
  keep([{ game, id, daily, language, wordListId: wordListId ?? undefined }, ...others]);
}

export function noteSecret({ game, id }: Game, playerId: string | undefined, isSetHere: boolean) {
  const others = guestGames().filter((kept) => kept.id !== id);
  keep([{ ...guestGame(id), game, id, playerId, isSetHere }, ...others]);
}

export function noteOver(id: string): void {
  keep(guestGames().map((kept) => (kept.id === id ? { ...kept, isOver: true } : kept)));
}
