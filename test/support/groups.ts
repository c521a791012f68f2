import { readFileSync } from "node:fs";
import { unpack } from "../../src/storage/games/finished/packing";
import { eraseSome } from "./chores";
import { POSTGRES_URL } from "./database";
import { clientOf } from "./parlor";

/** A new group with its `path`, and a new player as its `owner`. */
export async function newGroup(api, fields = {}) {
  const owner = await api.newPlayer("Teacher");
  const group = await owner.created("/groups", { name: "Class 4B", ...fields });
  return { ...group, path: `/groups/${group.id}`, owner };
}

/** Managed members, each as a client that the owner's token acts for, with their card. */
export async function enrol({ owner, path }, ...names) {
  const { items } = await owner.created(`${path}/members`, {
    members: names.map((name) => ({ name })),
  });
  return items.map((card) => ({ ...owner.actingFor(card.playerId), ...card }));
}

export async function signIn(api, signInCode) {
  const player = await clientOf(api.url).created("/tokens", { signInCode });
  return { ...clientOf(api.url, player.token), ...player };
}

/** A player of their own who has joined the group. */
export async function newMember(api, { joinCode }, name = "Member") {
  const member = await api.newPlayer(name);
  expect((await member.post("/join", { joinCode })).status).toBe(200);
  return member;
}

export async function newOwner(api, group) {
  const second = await newMember(api, group, "Second teacher");
  expect(
    (await group.owner.patch(`${group.path}/members/${second.id}`, { role: "owner" })).status,
  ).toBe(200);
  return second;
}

export const namesIn = ({ body }) => body.items.map(({ name }) => name);

export async function finishErasing({ parlor }) {
  while (await eraseSome(parlor));
}

/** Every row of every table, as one text, with what is packed spelled out. */
export async function everythingStored({ parlor: { db } }) {
  const tables = await db.read(
    POSTGRES_URL
      ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()"
      : "SELECT name FROM sqlite_schema WHERE type = 'table'",
  );
  return JSON.stringify(
    await Promise.all(tables.map(({ name }) => db.read(`SELECT * FROM ${name}`))),
    (column, value) => (column === "packed" && value ? unpack(Buffer.from(value)) : value),
  );
}

/** The bytes of a SQLite file and its log, in which even what was deleted could linger. */
export function bytesOnDisk({ database }) {
  return ["", "-wal"].map((ending) => readFileSync(database + ending, "latin1")).join("");
}
