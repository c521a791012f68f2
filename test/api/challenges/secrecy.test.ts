import { DAY_MS } from "../../../src/domain/calendar";
import { randomFor } from "../../../src/services/core/randomness";
import { document } from "../../support/contract";
import { exchange } from "../../support/wire";
import { begin, giveUp, setChallenge } from "../../support/challenges";
import { newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { play, upload } from "../../support/playing";
import { clockAt } from "../../support/tables";
import { download } from "../../support/term";

// Letters that no reply has in a row by chance, and that no player here guesses.
const SECRETS = ["ZQXJV", "QXVZJ", "XVJQZ", "VJZXQ"];
const MOVES = {
  hangman: ["guess", { letter: "e" }],
  lingo: ["guess", { word: "crane" }],
  "wheel-of-fortune": ["spin", {}],
};
const CHALLENGE_CALLS = Object.entries(document.paths)
  .filter(([path]) => /challenges|gradebook|\/words/.test(path))
  .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method.toUpperCase(), path]));

const clock = clockAt("2030-01-07T09:00:00Z");
let api;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
});

/** All that a member is told by every call about the challenge, in every format, refusals included. */
async function allToldTo(member, group, challenge, other) {
  const told = [];
  for (const [method, template] of CHALLENGE_CALLS) {
    if (template.endsWith("/play")) continue;
    const id = template.startsWith("/groups") ? group.id : challenge.id;
    const path = template
      .replace("{id}", id)
      .replace("{puzzle}", "2")
      .replace("{playerId}", other.id);
    const body = { PUT: JSON.stringify({ answer: "other" }), POST: "{}", PATCH: "{}" }[method];
    for (const format of method === "GET" ? ["json", "text", "csv"] : ["json"]) {
      const { text } = await exchange(
        api.url,
        method,
        `${path}?format=${format}`,
        { Authorization: `Bearer ${member.token}` },
        body,
      );
      told.push(text);
    }
  }
  for (const list of ["gradebook", "words"]) {
    expect((await member.get(`${group.path}/${list}?playerId=${other.id}`)).status).toBe(403);
  }
  for (const path of [`${group.path}/gradebook`, `${challenge.path}/results`]) {
    const { status } = await member.send("HEAD", `${path}?format=xlsx`);
    if (status === 200)
      told.push(JSON.stringify((await download(member, `${path}?format=xlsx`)).rows));
  }
  const mine = await member.get("/me/games");
  for (const { game, id } of mine.body.items.slice(0, 1)) {
    for (const end of ["?format=text", "/history", "/image.svg", "/share"])
      told.push((await member.get(`/games/${game}/${id}${end}`)).text);
  }
  return [...told, mine.text].join("\n");
}

test.each(
  Object.keys(MOVES).flatMap((game) => ["own", "daily", "host"].map((pace) => [game, pace])),
)(
  "in %s at the %s pace, no member learns an answer before their own game of it ends",
  async (game, pace) => {
    const random = randomFor(`${game} ${pace}`, "secrecy");
    const group = await newGroup(api);
    const [member, other] = [await newMember(api, group), await newMember(api, group)];
    const list = await upload(group.owner, SECRETS.join("\n"));
    const challenge = await setChallenge(group, undefined, {
      game,
      pace,
      wordListId: list.id,
      hints: true,
      shuffle: pace === "own",
    });
    const known = new Set();

    for (let round = 0; round < 3; round++) {
      if (pace === "host") await group.owner.post(`${challenge.path}/next`);
      clock.time += DAY_MS;
      const theirs = await giveUp(other, challenge);
      const mine = await begin(member, challenge);
      const path = `/games/${game}/${mine.id}`;
      const replies = [await member.post(`${path}/${MOVES[game][0]}`, MOVES[game][1])];
      for (const action of ["hint", "rematch"])
        replies.push(await member.post(`${path}/${action}`));
      if (round === 1 || random(2) === 0)
        known.add((await play(member, mine, "quit")).state.answer);

      const practice = await member.post(`${group.path}/practice`, { game });
      expect(practice.status).toBe(known.size > 0 ? 201 : 409);
      if (known.size > 0)
        replies.push({ text: JSON.stringify(await play(member, practice.body, "quit")) });

      const told = [
        JSON.stringify(mine),
        ...replies.map(({ text }) => text),
        await allToldTo(member, group, challenge, other),
      ].join("\n");
      expect(SECRETS.filter((secret) => told.toUpperCase().includes(secret)).sort()).toEqual(
        [...known].sort(),
      );
      expect([theirs.id, list.id, other.token].filter((id) => told.includes(id))).toEqual([]);
    }
  },
);

test.each(["own", "daily", "host"])(
  "at the %s pace, a challenge for others changes nothing that a member is told",
  async (pace) => {
    const group = await newGroup(api);
    const [member, other] = [await newMember(api, group), await newMember(api, group)];
    const shared = await setChallenge(group, ["comet"]);
    for (const player of [member, other]) await giveUp(player, shared);
    const before = await allToldTo(member, group, shared, other);

    const easier = await setChallenge(group, SECRETS, {
      name: "Easier",
      pace,
      playerIds: [other.id],
    });
    if (pace === "host") await group.owner.post(`${easier.path}/next`);
    await giveUp(other, easier);
    await play(other, await other.created(`${group.path}/practice`), "quit");
    expect(await allToldTo(member, group, shared, other)).toBe(before);
    // With its id, they learn only that it isn't theirs. If it is, they don't learn who else has it.
    expect(await allToldTo(member, group, easier, other)).not.toMatch(/Easier|ZQXJV|"finished":/);
    await group.owner.patch(easier.path, { playerIds: [member.id, other.id] });
    expect(await allToldTo(member, group, easier, other)).not.toContain(other.id);
  },
);
