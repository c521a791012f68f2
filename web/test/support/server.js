import assert from "node:assert/strict";

/** Calls Parlor directly: a POST if there is a body, and as `player` if there is one. */
export async function call(path, body, player) {
  const response = await fetch(process.env.PARLOR_URL + path, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    // A kept connection may be closed by the server just as it is used again.
    headers: { Connection: "close", ...(player && { Authorization: `Bearer ${player.token}` }) },
  });
  const reply = await response.json();
  assert(response.ok, `${path} gave ${response.status}: ${reply.detail}`);
  return reply;
}

export const newPlayer = (name) => call("/players", { name });

/** A player who has kept their sign-in code, as a teacher must. */
export async function newTeacher(name) {
  const teacher = await newPlayer(name);
  await call("/me/sign-in-code", {}, teacher);
  return { ...teacher, hasCode: true };
}

/** A teacher, her group, and its pupils, each with a token. */
export async function newClass(names) {
  const teacher = await newTeacher("Ms Okafor");
  const group = await call("/groups", { name: "Class 4B" }, teacher);
  const members = names.map((name) => ({ name }));
  const { items } = await call(`/groups/${group.id}/members`, { members }, teacher);
  const pupils = await Promise.all(items.map(({ signInCode }) => call("/tokens", { signInCode })));
  return { teacher, group, pupils };
}

export function newChallenge({ teacher, group }, answers, settings) {
  const puzzles = answers.map((answer) => ({ answer }));
  const challenge = { name: "Week 12", game: "hangman", puzzles, ...settings };
  return call(`/groups/${group.id}/challenges`, challenge, teacher);
}

/** A game in which `players` have every seat, the first as its maker. */
export async function newTable(name, [maker, ...guests], options) {
  const opponents = guests.map(() => "invited");
  const { id, invite } = await call(`/games/${name}`, { opponents, ...options }, maker);
  const path = `/games/${name}/${id}`;
  for (const guest of guests) await call(`${path}/join`, { invite }, guest);
  return { path, hash: `#/${name}/${id}`, invite };
}
