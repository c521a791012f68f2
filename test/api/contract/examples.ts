import { resolve } from "../../../src/http/contract/document";
import { document } from "../../support/contract";
import { play, upload } from "../../support/playing";

/** The bodies that Swagger UI offers: the examples of the first media type. */
export function examplesOf({ requestBody }) {
  if (!requestBody) return [{}];
  const [[type, { example, examples }]] = Object.entries(resolve(document, requestBody).content);
  const values = examples ? Object.values(examples).map(({ value }) => value) : [example];
  return values.map((body) => ({ body, headers: { "Content-Type": type } }));
}

const operationFor = (path) => document.paths[path].post;

/** A game that waits, in which its host has a seat to leave, or enough filled to start. */
async function waitingGameFor(host, name, action) {
  const [own, open] = [{ kind: "player", playerId: host.id }, { kind: "invited" }];
  if (action === "leave") return host.start(name, { seats: [own, open] });
  if (name !== "tic-tac-toe") return host.start(name, { seats: [own, { kind: "local" }, open] });

  // With only two seats, that is a rematch which the guest has asked for.
  const game = await host.start(name, { seats: [own, open] });
  const guest = await host.newPlayer();
  await play(guest, game, "join", { invite: game.invite });
  await play(guest, game, "quit");
  return play(guest, game, "rematch");
}

async function bonusRoundFor(player, name) {
  const puzzles = [{ answer: "Party hats" }, { answer: "Birthday cake" }];
  return play(player, await player.start(name, { puzzles, bonusRound: true }), "solve", puzzles[0]);
}

/** A game on which the operation is in order, reached by the document's own examples. */
async function gameFor(player, path) {
  const [, , name, , action] = path.split("/");
  if (action === "start" || action === "leave") return waitingGameFor(player, name, action);
  if (action === "skip" || action === "cancel") {
    return player.start(name, { seats: [{ kind: "local" }, { kind: "local" }] });
  }
  if (action === "pick") return bonusRoundFor(player, name);
  const { examples } = operationFor(`/games/${name}`).requestBody.content["application/json"];
  const game = await player.start(name, (examples.set ?? examples.plain).value);
  const wheelSteps = { guess: ["spin"], "buy-vowel": ["spin", "guess"] };
  const steps = {
    rematch: ["quit"],
    share: ["quit"],
    ...(name === "wheel-of-fortune" && wheelSteps),
  };
  for (const step of steps[action] ?? []) {
    await play(player, game, step, examplesOf(operationFor(`/games/${name}/{id}/${step}`))[0].body);
  }
  return game;
}

async function groupFor(player) {
  const group = await player.created("/groups", { name: "Class" });
  const { items } = await player.created(`/groups/${group.id}/members`, {
    members: [{ name: "Ben" }],
  });
  return { ...group, playerId: items[0].playerId };
}

async function twoGroupsFor(player) {
  const { id: groupId } = await player.created("/groups", { name: "Next year" });
  return { ...(await groupFor(player)), body: { groupId } };
}

/** A pupil who has lost a word, and so has one to practise. */
async function weakWordFor(owner) {
  const { id, joinCode } = await groupFor(owner);
  const player = await owner.newPlayer();
  await player.post("/join", { joinCode });
  const homework = { name: "Week 1", game: "hangman", puzzles: [{ answer: "orbit" }] };
  const challenge = await owner.created(`/groups/${id}/challenges`, homework);
  await play(player, await player.created(`/challenges/${challenge.id}/play`), "quit");
  return { id, player };
}

async function challengeFor(player) {
  const { id: groupId, playerId } = await groupFor(player);
  const race = { name: "Race", game: "hangman", count: 3, pace: "host" };
  const { id } = await player.created(`/groups/${groupId}/challenges`, race);
  await player.post(`/challenges/${id}/next`);
  return { id, playerId };
}

/**
 * By the start of a path: makes what its operations need, and gives the path's parameters by name.
 * It may also give a `body` with what no example can know, such as a code, and another `player`
 * to make the call.
 */
const STAGES = {
  "/groups/{id}/members/{playerId}/move": twoGroupsFor,
  "/groups/{id}/practice": weakWordFor,
  "/groups/{id}": groupFor,
  "/challenges/{id}": challengeFor,
  "/join": async (player) => ({ body: { joinCode: (await groupFor(player)).joinCode } }),
  "/tokens": async (player) => ({ body: await player.created("/me/sign-in-code") }),
  "/games/": async (player, { path }) => path.includes("{id}") && gameFor(player, path),
  "/players/{id}": (player) => player,
  "/word-lists/{id}": (player) => upload(player, "comet\norbit\n"),
};

/** A new player, with the URL and the body with which an example should succeed for them. */
export async function stageFor(api, operation, example) {
  const player = await api.newPlayer();
  const [, stage] = Object.entries(STAGES).find(([path]) => operation.path.startsWith(path)) ?? [];
  const staged = (await stage?.(player, operation)) || {};
  const query = new URLSearchParams();
  let url = operation.path;
  for (const parameter of operation.parameters.map((one) => resolve(document, one))) {
    const { name, example: value, in: place } = parameter;
    if (place === "path") url = url.replace(`{${name}}`, staged[name] ?? value);
    else if (place === "query" && value !== undefined) query.set(name, value);
  }
  const body = staged.body ? { ...example, ...staged.body } : example;
  return { player: staged.player ?? player, url: query.size > 0 ? `${url}?${query}` : url, body };
}
