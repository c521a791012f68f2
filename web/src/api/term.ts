import { allPages, api, dataOf, once } from "./client";
import type { Game, Schemas } from "./types";

export interface Marks {
  challenges: Schemas["GradedChallenge"][];
  rows: Schemas["GradebookRow"][];
}

/** Every row for an owner, unless `playerId` names one. A member gets their own. */
export async function readMarks(id: string, playerId?: string): Promise<Marks> {
  let challenges: Marks["challenges"] = [];
  const rows = await allPages(async (page) => {
    const params = { path: { id }, query: { ...page, playerId } };
    const gradebook = await dataOf(api.GET("/groups/{id}/gradebook", { params }));
    challenges = gradebook.challenges;
    return gradebook;
  });
  return { challenges, rows };
}

export function readWorkbook(
  path: "/groups/{id}/gradebook" | "/challenges/{id}/results",
  id: string,
) {
  const params = { path: { id }, query: { format: "xlsx" as const } };
  return dataOf(api.GET(path, { params, parseAs: "blob" }));
}

export async function readPupilWords(id: string, playerId?: string) {
  const words = await allPages((page) =>
    dataOf(
      api.GET("/groups/{id}/words", { params: { path: { id }, query: { ...page, playerId } } }),
    ),
  );
  return words.filter((word) => "status" in word);
}

export async function readWeakestWords(id: string) {
  const params = { path: { id }, query: { status: "weak" as const, limit: 30 } };
  const { items } = await dataOf(api.GET("/groups/{id}/words", { params }));
  return items.filter((word) => "weak" in word);
}

export const startPractice = (id: string) =>
  dataOf<Game>(api.POST("/groups/{id}/practice", { params: { path: { id }, header: once() } }));

export function moveMember(id: string, playerId: string, groupId: string) {
  const params = { path: { id, playerId }, header: once() };
  return dataOf(api.POST("/groups/{id}/members/{playerId}/move", { params, body: { groupId } }));
}

export const setGroupLanguage = (id: string, language: string | null) =>
  dataOf(api.PATCH("/groups/{id}", { params: { path: { id } }, body: { language } }));
