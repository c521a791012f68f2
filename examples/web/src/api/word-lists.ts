import { api, dataOf } from "./client";
import { currentPlayer } from "./session";

export async function readMyLists() {
  if (!currentPlayer()) return [];
  return (await dataOf(api.GET("/me/word-lists", { params: { query: { limit: 100 } } }))).items;
}

export function uploadList(file: File, name: string, language: string) {
  return dataOf(
    api.POST("/word-lists", {
      params: { query: { name: name || file.name.slice(0, 100), language: language || undefined } },
      headers: { "Content-Type": "application/octet-stream" },
      // The generated type of a binary body is string. The bytes go as they are, so that the
      // server can tell their encoding.
      body: "",
      bodySerializer: () => file,
    }),
  );
}

export async function deleteList(id: string): Promise<void> {
  const { error } = await api.DELETE("/word-lists/{id}", { params: { path: { id } } });
  if (error) throw new Error(error.detail);
}
