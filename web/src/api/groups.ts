import { currentPlayer } from "../browser/session";
import { say } from "../wording";
import { allPages, api, dataOf, once } from "./client";
import { isGone, meaning, refusedItem } from "./refusals";
import type { Schemas } from "./types";
import { asBytes, type Reading } from "./word-lists";

const lastOwner = () => ({ "last-owner": say("refusal.a-class-needs-a") });

const at = (id: string) => ({ params: { path: { id } } });
const keyedAt = (id: string) => ({ params: { path: { id }, header: once() } });

export async function readMyGroups() {
  if (!currentPlayer()) return [];
  return allPages((query) => dataOf(api.GET("/me/groups", { params: { query } })));
}

export const readGroup = (id: string) =>
  dataOf(api.GET("/groups/{id}", at(id))).catch(meaning({ 403: say("refusal.this-belongs-to-a") }));

export function createGroup(name: string) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return dataOf(api.POST("/groups", { params: { header: once() }, body: { name, timeZone } }));
}

export const renameGroup = (id: string, name: string) =>
  dataOf(api.PATCH("/groups/{id}", { ...at(id), body: { name } }));

export const deleteGroup = (id: string) => dataOf(api.DELETE("/groups/{id}", at(id)));

/** Makes a new join code in place of any other. It lasts an hour, unless `expiresAt` is given. */
export const openJoining = (id: string, expiresAt?: string) =>
  dataOf(api.POST("/groups/{id}/join-code", { ...keyedAt(id), body: { expiresAt } }));

export const closeJoining = (id: string) => dataOf(api.DELETE("/groups/{id}/join-code", at(id)));

export const readMembers = (id: string) =>
  allPages((query) => dataOf(api.GET("/groups/{id}/members", { params: { path: { id }, query } })));

export type Newcomer = Schemas["RosterPreview"]["members"][number];

export const previewRoster = (id: string, file: Blob, query: Omit<Reading, "name">) =>
  dataOf(
    api.POST("/groups/{id}/members/preview", { params: { path: { id }, query }, ...asBytes(file) }),
  );

export async function addMembers(id: string, members: Newcomer[]) {
  const body = { members };
  try {
    return (await dataOf(api.POST("/groups/{id}/members", { ...keyedAt(id), body }))).items;
  } catch (error) {
    const name = members[refusedItem(error) ?? -1]?.name;
    const why = name ? say("refusal.name-wont-do-a", { name }) : say("refusal.add-up-to-500");
    return meaning({ 400: why })(error);
  }
}

const MEMBER = "/groups/{id}/members/{playerId}";

export const changeMember = (id: string, playerId: string, body: Schemas["MemberUpdateRequest"]) =>
  dataOf(api.PATCH(MEMBER, { params: { path: { id, playerId } }, body })).catch(
    meaning({ ...lastOwner(), 400: say("refusal.bad-name") }),
  );

export const removeMember = (id: string, playerId: string) =>
  dataOf(api.DELETE(MEMBER, { params: { path: { id, playerId } } })).catch(meaning(lastOwner()));

/** Someone who has left already, as when a reply was lost, is refused as a stranger. */
export const leaveGroup = (id: string, playerId: string) =>
  removeMember(id, playerId).catch((error: unknown) => {
    if (!isGone(error)) throw error;
  });

export async function replaceSignInCode(id: string, playerId: string): Promise<string> {
  const params = { path: { id, playerId }, header: once() };
  return (await dataOf(api.POST(`${MEMBER}/sign-in-code`, { params }))).signInCode;
}
