import { existsSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { openWithoutMigrating } from "../../../src/storage/open";
import { onSqlite, openDriver } from "../../storage/support/drivers";
import { releasedFile, releasedPostgres } from "../../storage/support/fixtures";
import { giveUp, setChallenge } from "../../support/challenges";
import { runParlor } from "../../support/command-line";
import { newDatabase, POSTGRES_URL } from "../../support/database";
import { bytesOnDisk, enrol, everythingStored, newGroup, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";

const run = ({ database }, ...words) => runParlor([...words, "--database", database]);

async function ask(api, ...words) {
  const { code, stdout, stderr } = await run(api, ...words, "--json");
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

async function classAtWork() {
  const api = await startParlor();
  const group = await newGroup(api);
  const [pupil, other] = await enrol(group, "Zoë Quist", "Yann Xerri");
  const homework = await setChallenge(group, ["comet", "orbit"]);
  await giveUp(pupil, homework);
  await pupil.created(`${homework.path}/play`);
  return { api, group, pupil, other };
}

test("stats and the lists tell what is stored", async () => {
  const { api, group, pupil } = await classAtWork();
  const { owner } = group;
  await owner.created("/word-lists", "melon\nlemon");
  await owner.start("tic-tac-toe", { opponents: ["invited"] });

  const { bytes, ...counts } = await ask(api, "stats");
  expect(counts).toEqual({
    players: 3,
    groups: 1,
    challenges: 1,
    wordLists: 1,
    games: 3,
    activeGames: 1,
  });
  expect(bytes).toBeGreaterThan(100_000);
  expect(await ask(api, "players", "list", "--name", "OË Q")).toEqual([
    {
      id: pupil.id,
      name: "Zoë Quist",
      managedBy: group.id,
      createdAt: expect.stringMatching(/Z$/),
    },
  ]);
  expect(await ask(api, "players", "list", "--name", "%")).toEqual([]);
  expect(await ask(api, "groups", "list", "--name", "4b")).toEqual([
    { id: group.id, name: "Class 4B", memberCount: 3, owners: [{ id: owner.id, name: "Teacher" }] },
  ]);
});

test("a list goes past its first page, and no name can steer the terminal", async () => {
  const api = await startParlor();
  const group = await newGroup(api);
  for (const part of ["a", "b", "c"]) {
    await enrol(group, ...Array.from({ length: 400 }, (_, n) => `${part}${n}`));
  }
  const name = "\x1b[2J\x9b\u202eEve\n";
  await api.parlor.db.commit([
    { sql: "UPDATE players SET name = ? WHERE id = ?", params: [name, group.owner.id] },
  ]);
  const { stdout } = await run(api, "players", "list");
  expect(stdout.trim().split("\n")).toHaveLength(1 + 1201);
  expect(stdout).toContain("�[2J��Eve�\n");
  const json = (await run(api, "groups", "list", "--json")).stdout;
  expect(json).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(json)[0].owners[0].name).toBe(name);
});

test("a teacher is added to a closed server, and let in again after losing the code", async () => {
  const api = await startParlor({ env: { PARLOR_REGISTRATION: "closed" } });
  const added = await ask(api, "players", "add", " Ms Okafor ");
  const teacher = await signIn(api, added.signInCode);
  expect(teacher).toMatchObject({ id: added.id, name: "Ms Okafor" });
  await teacher.created("/groups", { name: "4B" });

  const { signInCode } = await ask(api, "players", "sign-in-code", added.id);
  expect((await teacher.get("/me")).status).toBe(401);
  expect((await api.post("/tokens", { signInCode: added.signInCode })).status).toBe(401);
  expect((await signIn(api, signInCode)).id).toBe(added.id);
});

test("a managed pupil is renamed, given a code and erased, beside the server", async () => {
  const { api, group, pupil } = await classAtWork();
  const names = async () =>
    (await group.owner.get(`${group.path}/members`)).body.items.map(({ name }) => name);
  expect(await ask(api, "players", "rename", pupil.id, "Abe Quist")).toEqual({
    id: pupil.id,
    name: "Abe Quist",
  });
  expect(await names()).toEqual(["Abe Quist", "Teacher", "Yann Xerri"]);
  const child = await signIn(api, (await ask(api, "players", "sign-in-code", pupil.id)).signInCode);

  await ask(api, "players", "erase", pupil.id, "--yes");
  expect((await child.get("/me")).status).toBe(401);
  expect(await names()).toEqual(["Teacher", "Yann Xerri"]);
  expect(await everythingStored(api)).not.toMatch(new RegExp(`Quist|${pupil.id}`));
});

test("with no server, a group and then its owner are erased to the last row", async () => {
  const { api, group, pupil } = await classAtWork();
  await api.stop();
  const refused = await run(api, "players", "erase", group.owner.id, "--yes");
  expect(refused.code).toBe(1);
  expect(refused.stderr).toContain(`last owner of Class 4B (${group.id})`);

  await ask(api, "groups", "erase", group.id, "--yes");
  await ask(api, "players", "erase", group.owner.id, "--yes");
  const db = await openDriver(api.database);
  const traces = new RegExp(`Quist|Xerri|Teacher|COMET|${pupil.id}|${group.id}`);
  expect(await everythingStored({ parlor: { db } })).not.toMatch(traces);
  if (!POSTGRES_URL) expect(bytesOnDisk(api)).not.toMatch(/Quist|Xerri/);
});

test("a group is erased while the server's housekeeping erases it too", async () => {
  const { api, group } = await classAtWork();
  await ask(api, "groups", "erase", group.id, "--yes");
  expect((await group.owner.get(group.path)).status).toBe(404);
  expect(await everythingStored(api)).not.toMatch(/Quist|Xerri/);
});

test("a mistake gets its cause and a failing exit, and changes nothing", async () => {
  const api = await startParlor();
  const { id, owner } = await newGroup(api);
  const before = await everythingStored(api);
  for (const [words, cause] of [
    [["players", "erase", owner.id], "add --yes"],
    [["groups", "erase", id], "add --yes"],
    [["players", "sign-in-code", id], "No player has this id"],
    [["groups", "erase", "4B", "--yes"], "No group has this id"],
    [["players", "add", " "], "A name needs"],
    [["players", "rename", owner.id, "x".repeat(41)], "at most 40"],
  ]) {
    const stderr = expect.stringContaining(cause);
    expect(await run(api, ...words)).toEqual({ code: 1, stdout: "", stderr });
  }
  expect(await everythingStored(api)).toBe(before);
});

test("a command never makes a database", async () => {
  const database = await newDatabase();
  const cause = POSTGRES_URL ? "no tables" : "does not exist";
  expect((await run({ database }, "players", "add", "Ann")).stderr).toContain(cause);
  await expect(openWithoutMigrating(database)).rejects.toThrow(cause);
  expect(existsSync(database)).toBe(false);
});

test("a command never migrates, since an older server may be running", async () => {
  const database = POSTGRES_URL ? await releasedPostgres("1958a85") : releasedFile("1958a85");
  const before = POSTGRES_URL || readFileSync(database, "latin1");
  expect((await run({ database }, "stats")).stderr).toContain("older release");
  await expect(openWithoutMigrating(database)).rejects.toThrow("older release");
  expect(POSTGRES_URL || readFileSync(database, "latin1")).toBe(before);

  await (await openDriver(database)).close();
  await expect(openWithoutMigrating(database)).rejects.toThrow("upgrade is not finished");
});

onSqlite("a newer release's database", () => {
  test("is refused", async () => {
    const { location } = await openDriver();
    new Database(location).exec("PRAGMA user_version = 999").close();
    await expect(openWithoutMigrating(location)).rejects.toThrow("newer release");
  });
});
