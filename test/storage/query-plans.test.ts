import Database from "better-sqlite3";
import { DAY_MS } from "../../src/domain/calendar";
import { purgeSome } from "../support/chores";
import { atTheEnd } from "../support/database";
import { enrol, finishErasing, newGroup, newMember, newOwner, signIn } from "../support/groups";
import { giveUp, setChallenge } from "../support/challenges";
import { startParlor } from "../support/parlor";
import { play } from "../support/playing";
import { packEverything } from "../support/races";
import { INVITED, leaveTablesInPlay, pair } from "../support/seating";
import { listen } from "../support/streams";
import { everyItem } from "../support/term";
import { onSqlite } from "./support/drivers";
import { guess, playToTheEnd } from "./support/games";

/** Records each statement, with the parameters of one use. */
function record(db) {
  const statements = new Map();
  const { read, commit } = db;
  db.read = (sql, params = []) => {
    statements.set(sql, params);
    return read(sql, params);
  };
  db.commit = (batch, ...rest) => {
    for (const { sql, params } of batch) statements.set(sql, params);
    return commit(batch, ...rest);
  };
  return statements;
}

async function useChallenges(group, members) {
  const { owner } = group;
  const homework = await setChallenge(group, ["comet", "orbit"], { shuffle: true });
  const daily = await setChallenge(group, undefined, { pace: "daily" });
  for (const member of members)
    for (const challenge of [homework, daily]) await giveUp(member, challenge);
  await owner.put(`${daily.path}/puzzles/9`, { answer: "holly" });
  await owner.patch(daily.path, { opensAt: "2100-01-01T00:00:00Z" });
  await owner.send("HEAD", `${daily.path}/events`);
  for (const reader of [owner, members[0]]) {
    const parts = ["", "/puzzles", "/standings?me=true", "/standings?puzzle=1", "/results"];
    const lists = ["", "?status=open", "?status=closed", "?status=scheduled"];
    for (const read of [
      ...parts.map((part) => daily.path + part),
      ...lists.map((query) => `/me/challenges${query}`),
    ]) {
      expect((await reader.get(read)).status).toBe(200);
    }
  }
  expect((await owner.delete(`${homework.path}/results/${members[0].id}`)).status).toBe(204);
  expect((await owner.delete(homework.path)).status).toBe(204);
}

async function useTerm(group, [pupil, member]) {
  const { owner, path } = group;
  const [mover] = await enrol(group, "Mover");
  const easier = await setChallenge(group, ["sun", "moon"], { playerIds: [pupil.id, mover.id] });
  for (const player of [pupil, pupil, mover]) await giveUp(player, easier);
  await owner.patch(easier.path, { playerIds: [mover.id, member.id] });
  await play(pupil, await pupil.created(`${path}/practice`), "quit");
  const { id } = await owner.created("/groups", { name: "Other" });
  await owner.created(`/groups/${id}/challenges`, { copyOf: easier.id });
  await owner.patch(`${path}/members/${mover.id}`, { externalId: "8" });
  expect((await owner.post(`${path}/members/${mover.id}/move`, { groupId: id })).status).toBe(200);
  for (const reader of [owner, pupil]) {
    for (const list of ["gradebook", "words", "words?status=weak"])
      await everyItem(reader, `${path}/${list}`);
  }
  for (const part of ["standings?me=true", "results"]) await owner.get(`${easier.path}/${part}`);
}

async function useSeating(api, group, members) {
  await (
    await leaveTablesInPlay(api)
  )(api);
  const game = await pair(group, members.slice(0, 2));
  await play(members[0], game, "quit");
  await play(members[0], await play(group.owner, game, "rematch"), "quit");
  const hosted = await group.owner.start("tic-tac-toe", {
    groupId: group.id,
    seats: [INVITED, INVITED],
  });
  await members[0].post("/join", { joinCode: hosted.joinCode });
  await play(members[0], hosted, "leave");
  expect(
    (await members[0].get(`/ratings/tic-tac-toe?groupId=${group.id}&me=true`)).body.me,
  ).not.toBeNull();

  for (const topic of ["turn:someone", "token:something"]) api.parlor.watchers.watch(topic);
  await api.parlor.watchers.catchUp();
  for (const filter of ["", "&game=lingo", "&status=active"])
    await members[0].get(`/me/games?turn=mine${filter}`);
}

async function useGroups(api) {
  const group = await newGroup(api);
  const { owner, path } = group;
  const [pupil, other] = await enrol(group, "Pupil", "Other");
  const [member, second] = [await newMember(api, group), await newOwner(api, group)];
  const device = await signIn(api, pupil.signInCode);
  await owner.post(`${path}/members`, { members: [{ name: "Bot", externalId: "7" }] });
  await owner.post(`${path}/members/${other.id}/sign-in-code`);
  await owner.patch(`${path}/members/${pupil.id}`, { name: "Renamed" });
  for (const player of [pupil, other, member]) {
    await playToTheEnd(await player.start("hangman", { groupId: group.id }), () => player);
    await player.start("lingo");
  }
  await useChallenges(group, [pupil, other, member]);
  await useTerm(group, [pupil, member]);
  await useSeating(api, group, [pupil, member]);
  for (const read of [
    ...["", "/members", "/members?externalId=7", "/games", "/games?status=active&game=lingo"].map(
      (end) => path + end,
    ),
    ...["/me/groups", "/me/tokens", `/leaderboards/hangman?groupId=${group.id}&me=true`],
  ]) {
    expect((await owner.get(read)).status).toBe(200);
  }
  expect(
    (await device.get(`/leaderboards/hangman?groupId=${group.id}&me=true`)).body.me,
  ).not.toBeNull();
  for (const [player, gone] of [
    [device, "/me/tokens/current"],
    [owner, `${path}/members/${other.id}`],
    [member, "/me"],
    [second, path],
  ]) {
    expect((await player.delete(gone)).status).toBe(204);
  }
  await finishErasing(api);
}

async function useEverything(api) {
  await useGroups(api);
  const [ann, bob] = [await api.newPlayer(), await api.newPlayer()];
  const upload = async () => (await ann.post("/word-lists", "mellow\nsimple\n")).body;
  const [list] = [await upload(), await upload()];
  const listed = await ann.start("hangman", { wordListId: list.id });
  await guess(ann, listed, "e", { "Idempotency-Key": "once" });
  await ann.post(`${listed.path}/hint`);
  await listen(api, listed);
  await api.parlor.watchers.catchUp();

  const ranked = await ann.start("hangman");
  await playToTheEnd(ranked, () => ann);
  await ann.post(`${listed.path}/quit`);
  await packEverything(api.parlor.db);
  await ann.post(`${ranked.path}/rematch`);
  const invited = await ann.start("tic-tac-toe", { opponents: ["invited"] });
  await bob.post(`${invited.path}/join`, { invite: invited.invite });
  await ann.start("lingo", { daily: new Date().toISOString().slice(0, 10) });
  await api.start("lingo");

  const filters = [
    "",
    "game=lingo",
    "status=active",
    "status=finished",
    "game=lingo&status=waiting",
  ];
  for (const path of [
    ...filters.map((filter) => `/me/games?${filter}`),
    ...["/health", "/me/word-lists", "/leaderboards/hangman", `/players/${ann.id}/scoreboard`],
    ...[`/word-lists/${list.id}/entries`, `${ranked.path}/history`, `${ranked.path}?after=1`],
  ]) {
    expect((await ann.get(path)).status).toBe(200);
  }
  await ann.send("PUT", `/word-lists/${list.id}?name=Other`, "mellow\n");
  expect((await ann.delete(`/word-lists/${list.id}`)).status).toBe(204);
  expect((await ann.delete("/me")).status).toBe(204);

  const later = { ...api.parlor, now: () => Date.now() + 30 * DAY_MS };
  while (await purgeSome(later, 1));
}

onSqlite("SQLite", () => {
  test("no request and no purge scans a table, or sorts what it reads", async () => {
    const api = await startParlor();
    const statements = record(api.parlor.db);
    await useEverything(api);

    const database = new Database(api.database, { readonly: true });
    atTheEnd(() => database.close());
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck();
    const everything = [...statements.keys()].join("\n");
    const inUse = tables.all().filter((table) => !table.endsWith("_to_upgrade"));
    for (const table of inUse) expect(everything).toContain(table);

    const slowSteps = [...statements].flatMap(([sql, params]) =>
      database
        .prepare(`EXPLAIN QUERY PLAN ${sql}`)
        .all(params)
        .filter(({ detail }) => /^SCAN (?!.*(CONSTANT|VALUES))|TEMP B-TREE|AUTOMATIC/.test(detail))
        .map(({ detail }) => `${detail} in ${sql}`),
    );
    // The packer's queue is read from its end, a batch at a time, and counted only after a start.
    expect(
      slowSteps.filter((step) => !/^SCAN (q|games_to_pack) .*FROM games_to_pack/s.test(step)),
    ).toEqual([]);
  });
});
