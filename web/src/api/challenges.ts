import { say } from "../wording";
import { allPages, api, dataOf, once } from "./client";
import { meaning } from "./refusals";
import { remembered } from "./remembered";
import type { Challenge, Game, Schemas } from "./types";

/** How many puzzles one read of the results covers. */
export const PUZZLES_A_PAGE = 100;

export const lastChallenge = remembered<Challenge>();
export const lastPuzzleGame = remembered<Game>();

const at = (id: string) => ({ params: { path: { id } } });
const keyedAt = (id: string) => ({ params: { path: { id }, header: once() } });

export const createChallenge = (groupId: string, body: Schemas["ChallengeRequest"]) =>
  dataOf(api.POST("/groups/{id}/challenges", { ...keyedAt(groupId), body }));

export const readChallenge = (id: string) =>
  dataOf(api.GET("/challenges/{id}", at(id))).then(
    lastChallenge.keep,
    meaning({ 403: say("refusal.this-belongs-to-a") }),
  );

export const readChallenges = (id: string) =>
  allPages((query) =>
    dataOf(api.GET("/groups/{id}/challenges", { params: { path: { id }, query } })),
  );

export const readOpenChallenges = () =>
  allPages((page) =>
    dataOf(api.GET("/me/challenges", { params: { query: { ...page, status: "open" } } })),
  );

export const changeChallenge = (id: string, body: Schemas["ChallengeUpdateRequest"]) =>
  dataOf(api.PATCH("/challenges/{id}", { ...at(id), body }));

export const deleteChallenge = (id: string) => dataOf(api.DELETE("/challenges/{id}", at(id)));

/** The member's game for the puzzle that is theirs to play now. */
export const playChallenge = (id: string) =>
  dataOf<Game>(api.POST("/challenges/{id}/play", keyedAt(id))).then(lastPuzzleGame.keep);

export async function readPuzzle(id: string, from: number) {
  const params = { path: { id }, query: { from, limit: 1 } };
  return (await dataOf(api.GET("/challenges/{id}/puzzles", { params }))).items[0];
}

export const openNextPuzzle = ({ id, currentPuzzle }: Challenge) =>
  dataOf(
    api.POST("/challenges/{id}/next", {
      params: { path: { id }, header: once(currentPuzzle ?? 0) },
    }),
  );

export const readPuzzles = (id: string) =>
  allPages((query) =>
    dataOf(api.GET("/challenges/{id}/puzzles", { params: { path: { id }, query } })),
  );

export const readStandings = (id: string, page: { cursor?: string; limit?: number }) =>
  dataOf(
    api.GET("/challenges/{id}/standings", {
      params: { path: { id }, query: { ...page, me: true } },
    }),
  );

/** Every row for an owner, and their own for a member. Each covers 100 puzzles. */
export const readResults = (id: string, from?: number) =>
  allPages((page) =>
    dataOf(
      api.GET("/challenges/{id}/results", { params: { path: { id }, query: { ...page, from } } }),
    ),
  );

/** The results of every puzzle from the first to `last`. */
export async function readAllResults(id: string, last: number) {
  const rows = new Map<string, Schemas["MemberResult"]>();
  for (let from = 1; from <= last; from += PUZZLES_A_PAGE) {
    for (const row of await readResults(id, from)) {
      const earlier = rows.get(row.playerId)?.games ?? [];
      rows.set(row.playerId, { ...row, games: [...earlier, ...row.games] });
    }
  }
  return [...rows.values()];
}

export const readGradebook = (id: string) =>
  dataOf(
    api.GET("/challenges/{id}/results", {
      params: { path: { id }, query: { format: "csv" } },
      parseAs: "blob",
    }),
  );

export const clearResults = (id: string, playerId: string) =>
  dataOf(api.DELETE("/challenges/{id}/results/{playerId}", { params: { path: { id, playerId } } }));
