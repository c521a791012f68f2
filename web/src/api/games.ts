import { localDate } from "../browser/dates";
import { guestGame, guestGames, noteGuestGame, noteOver } from "../browser/guest-games";
import { currentPlayer } from "../browser/session";
import { usualLanguage } from "../wording";
import { allPages, api, dataOf, guestApi, once } from "./client";
import { rematch } from "./moves";
import { readMe } from "./players";
import { isRefusal } from "./refusals";
import type { Game, GameName, Requests, Schemas, WordGameName } from "./types";

function post<Name extends GameName>(client: typeof api, name: Name, request: Requests[Name]) {
  // The compiler can't pair a name with its request through the client, so the signature does.
  const [path, body] = [`/games/${name as "lingo"}` as const, { ...request } as Requests["lingo"]];
  // A list has a language of its own.
  if (name !== "tic-tac-toe" && !body.wordListId) body.language ??= usualLanguage();
  return dataOf<Game>(client.POST(path, { params: { header: once() }, body }));
}

export async function startGame<Name extends GameName>(name: Name, request: Requests[Name]) {
  // A pupil's games count on their class's leaderboard. They are on no other.
  const groupId = currentPlayer() ? (await readMe()).managedBy : undefined;
  const game = await post(api, name, { groupId, ...request });
  if (!currentPlayer()) noteGuestGame(game, "wordListId" in request ? request.wordListId : null);
  return game;
}

/** A game made without a token is played by whoever has its address. */
export const startForFriend = <Name extends GameName>(name: Name, request: Requests[Name]) =>
  post(guestApi, name, request);

export const readGame = (name: GameName, id: string) =>
  dataOf<Game>(api.GET(`/games/${name}/{id}`, { params: { path: { id } } }));

/** Null if the server no longer has it. */
const readIfKept = (name: GameName, id: string) =>
  readGame(name, id).catch((error: unknown) => {
    if (isRefusal(error, 404)) return null;
    throw error;
  });

/** The server gives a player the same game again. For a guest, the browser does. */
export async function startDaily(name: WordGameName): Promise<Game> {
  const daily = localDate();
  const begun = guestGames().find(
    ({ game, daily: day, language = "en" }) =>
      game === name && day === daily && language === usualLanguage(),
  );
  // Someone who came in with a code may not be the guest who was here before.
  const player = currentPlayer();
  const game =
    begun && !player?.hasCode && !player?.managedBy ? await readIfKept(name, begun.id) : null;
  return game ?? startGame(name, { daily });
}

/** A guest's series stays a guest's, so someone who has since signed in begins one of their own. */
export async function playAgain(game: Game): Promise<Game> {
  const wordListId = guestGame(game.id)?.wordListId;
  if (game.seats.some(({ playerId }) => playerId) || game.hostId) return rematch(game);
  if (currentPlayer()) {
    const ofThatSecret = ["clue", "daily", ...(game.preset ? ["category", "language"] : [])];
    if ("anyLength" in game.options && game.options.anyLength) ofThatSecret.push("length");
    const kept = Object.entries(game.options).filter(([name]) => !ofThatSecret.includes(name));
    return startGame(game.game, { ...Object.fromEntries(kept), wordListId });
  }
  const next = await rematch(game);
  noteGuestGame(next, wordListId);
  return next;
}

const myGames = (status: Schemas["Status"]) =>
  allPages((page) => dataOf(api.GET("/me/games", { params: { query: { ...page, status } } })));

export async function readUnfinished(): Promise<Game[]> {
  const own = currentPlayer() ? [myGames("waiting"), myGames("active")] : [];
  return (await Promise.all([...own, notedGames()])).flat();
}

async function notedGames(): Promise<Game[]> {
  const begun = guestGames().filter(
    ({ isOver, playerId }) => !isOver && playerId === currentPlayer()?.id,
  );
  const games = await Promise.all(
    begun.map(async ({ game: name, id }) => {
      const game = await readIfKept(name, id);
      if (game && game.status !== "finished") return [game];
      noteOver(id);
      return [];
    }),
  );
  return games.flat();
}

export const readCatalogue = async (language?: string) =>
  (await dataOf(guestApi.GET("/games", { params: { query: { language } } }))).games;

export const readLanguages = () =>
  allPages((query) => dataOf(guestApi.GET("/languages", { params: { query } })));

export const readShareText = (name: WordGameName, id: string) =>
  dataOf(api.GET(`/games/${name}/{id}/share`, { params: { path: { id } }, parseAs: "text" }));

export async function readLastSpin(id: string) {
  const call = api.GET("/games/wheel-of-fortune/{id}/history", { params: { path: { id } } });
  return (await dataOf(call)).events.findLast((event) => event.type === "spun");
}

/** An `<img>` can't send the token, which a class's game needs. */
export function readPicture({ game, id }: Game, theme: "gallows" | "snowman") {
  const [path, parseAs] = [{ id }, "text" as const];
  return dataOf(
    game === "hangman"
      ? api.GET("/games/hangman/{id}/image.svg", { params: { path, query: { theme } }, parseAs })
      : api.GET(`/games/${game}/{id}/image.svg`, { params: { path }, parseAs }),
  );
}
