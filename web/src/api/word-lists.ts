import { currentPlayer } from "../browser/session";
import { allPages, api, dataOf, once } from "./client";
import type { operations } from "./schema.generated";
import type { Schemas } from "./types";

/** How a file is to be read. What is left out, the server works out. */
export type Reading = Omit<
  NonNullable<operations["previewWordList"]["parameters"]["query"]>,
  "format" | "sampleSize"
>;

/** The most entries that a preview can give. */
const WHOLE_SAMPLE = 2000;

// The generated type of a binary body is string. The bytes go as they are, so that the server can
// tell their encoding.
export const asBytes = (file: Blob) => ({
  headers: { "Content-Type": "application/octet-stream" },
  body: "",
  bodySerializer: () => file,
});

export async function readMyLists() {
  if (!currentPlayer()) return [];
  return allPages((query) => dataOf(api.GET("/me/word-lists", { params: { query } })));
}

export const readList = (id: string) =>
  dataOf(api.GET("/word-lists/{id}", { params: { path: { id } } }));

export const previewList = (file: Blob, reading: Reading) =>
  dataOf(
    api.POST("/word-lists/preview", {
      params: { query: { ...reading, sampleSize: WHOLE_SAMPLE } },
      ...asBytes(file),
    }),
  );

export const fileOfEntries = (items: Schemas["Entry"][]) => new Blob([JSON.stringify({ items })]);

export const uploadList = (file: Blob, query: Reading) =>
  dataOf(api.POST("/word-lists", { params: { query, header: once() }, ...asBytes(file) }));

export const readEntries = (id: string) =>
  allPages((query) =>
    dataOf(api.GET("/word-lists/{id}/entries", { params: { path: { id }, query } })),
  );

export const readEntriesAsCsv = (id: string) =>
  dataOf(
    api.GET("/word-lists/{id}/entries", {
      params: { path: { id }, query: { format: "csv" } },
      parseAs: "blob",
    }),
  );

export const replaceEntries = (id: string, items: Schemas["Entry"][]) =>
  dataOf(
    api.PUT("/word-lists/{id}", {
      params: { path: { id } },
      ...asBytes(fileOfEntries(items)),
    }),
  );

export const changeList = (id: string, body: Schemas["WordListChangeRequest"]) =>
  dataOf(api.PATCH("/word-lists/{id}", { params: { path: { id } }, body }));

export const deleteList = (id: string) =>
  dataOf(api.DELETE("/word-lists/{id}", { params: { path: { id } } }));
