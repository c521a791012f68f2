import { parse } from "csv-parse/sync";
import { PLAYERS_AN_HOUR, ROSTER_MEMBERS_AN_HOUR } from "../../../src/http/limits/allowances";
import { enrol, namesIn, newGroup, newMember, newOwner, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, outcome, pagesOf, times } from "../../support/playing";

let api, group, owner, members;
beforeAll(async () => {
  api = await startParlor();
});
beforeEach(async () => {
  group = await newGroup(api);
  owner = group.owner;
  members = `${group.path}/members`;
});

const roster = (count) => Array.from({ length: count }, (_, n) => ({ name: `Pupil ${n}` }));
const memberCount = async () => (await owner.get(group.path)).body.memberCount;

describe("a group", () => {
  test("shows its join code to owners alone", async () => {
    expect(group).toMatchObject({ timeZone: "UTC", role: "owner", memberCount: 1 });
    expect(group.joinCode).toMatch(/^\w{4}-\w{4}$/);
    const member = await newMember(api, group);
    expect((await owner.get(group.path)).body.joinCode).toBe(group.joinCode);
    expect((await member.get("/me/groups")).body.items).toMatchObject([
      { id: group.id, role: "member", joinCode: null, memberCount: 2 },
    ]);
  });

  test("is the managedBy of the players that it made, and of no other member", async () => {
    const [pupil] = await enrol(group, "Ben");
    expect((await pupil.get("/me")).body.managedBy).toBe(group.id);
    for (const other of [owner, await newMember(api, group)]) {
      expect((await other.get("/me")).body).not.toHaveProperty("managedBy");
    }
  });

  test.each([
    ["europe/paris", "Europe/Paris"],
    ["Asia/Kolkata", "Asia/Kolkata"],
    [null, "UTC"],
  ])("takes the time zone %s", async (timeZone, expected) => {
    await owner.patch(group.path, { timeZone: "Asia/Tokyo" });
    await owner.patch(group.path, { timeZone });
    expect((await owner.get(group.path)).body).toMatchObject({
      name: group.name,
      timeZone: expected,
    });
  });

  test.each(["Mars/Olympus", "+01:00", ""])("refuses the time zone '%s'", async (timeZone) => {
    expect(badFields(await owner.post("/groups", { name: "A", timeZone }))).toEqual([
      "/body/timeZone",
    ]);
    expect(badFields(await owner.patch(group.path, { name: "A", timeZone }))).toEqual([
      "/body/timeZone",
    ]);
    expect(namesIn(await owner.get("/me/groups"))).toEqual([group.name]);
  });

  test("always has an owner", async () => {
    const game = await owner.start("hangman", { groupId: group.id });
    const other = await newGroup(api);
    await owner.post("/join", { joinCode: other.joinCode });
    const self = `${members}/${owner.id}`;
    const refused = [
      await owner.delete(self),
      await owner.patch(self, { role: "member" }),
      await owner.delete("/me"),
    ];
    expect(refused.map(outcome)).toEqual(Array(3).fill("409 last-owner"));
    expect((await owner.get(game.path)).body.status).toBe("active");
    expect((await owner.get("/me/groups")).body.items).toHaveLength(2);

    const second = await newOwner(api, group);
    expect(outcome(await owner.delete("/me"))).toBe("204");
    expect((await second.get(members)).body.items).toMatchObject([
      { playerId: second.id, role: "owner" },
    ]);
  });
});

describe("a roster", () => {
  test("of 500 gives as many codes, in order", async () => {
    const { items } = await owner.created(members, { members: roster(500) });
    expect(items.map(({ name }) => ({ name }))).toEqual(roster(500));
    expect(new Set(items.map(({ signInCode }) => signInCode)).size).toBe(500);
    expect(await signIn(api, items[16].signInCode)).toMatchObject({
      id: items[16].playerId,
      name: "Pupil 16",
    });
    expect(await memberCount()).toBe(501);
  });

  test("with a bad name says which, and adds nobody", async () => {
    const reply = await owner.post(members, { members: roster(30).with(16, { name: "\u200b" }) });
    expect(badFields(reply)).toEqual(["/body/members/16/name"]);
    expect(reply.body.detail).toContain("members[16].name");
    expect(await memberCount()).toBe(1);
  });

  test("gives the same member for an externalId that is sent again, or twice", async () => {
    const user = { name: "Kim", externalId: "u-42" };
    const first = await owner.created(members, { members: [user, { name: "Kim" }, user] });
    const again = await owner.created(members, {
      members: [
        { name: "Lee", externalId: null },
        { ...user, name: "K" },
      ],
    });
    const known = { ...first.items[0], signInCode: null };
    expect([first.items[2], again.items[1]]).toEqual([known, known]);
    expect(await memberCount()).toBe(4);
    expect((await owner.get(`${members}?externalId=u-42`)).body.items).toMatchObject([
      { playerId: known.playerId },
    ]);
  });

  test("is added once for a key, which gives the first codes to an owner and to nobody else", async () => {
    const send = () => owner.post(members, { members: roster(3) }, { "Idempotency-Key": "k" });
    const replies = await times(4, send);
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(await memberCount()).toBe(4);
    await (await newOwner(api, group)).patch(`${members}/${owner.id}`, { role: "member" });
    expect(outcome(await send())).toBe("403 forbidden");
  });

  test("has an allowance of its own, and so has joining by name", async () => {
    const limited = await startParlor({ env: { PARLOR_RATE_LIMIT: "6000" } });
    const { owner, path, joinCode } = await newGroup(limited);
    for (let added = 0; added < ROSTER_MEMBERS_AN_HOUR; added += 500) {
      await owner.created(`${path}/members`, { members: roster(500) });
    }
    expect(outcome(await owner.post(`${path}/members`, { members: roster(1) }))).toBe(
      "429 rate-limited",
    );
    const joins = await times(PLAYERS_AN_HOUR + 1, (n) =>
      limited.post("/join", { joinCode, name: `Late ${n}` }),
    );
    expect(joins.map(outcome).filter((one) => one !== "200")).toEqual([]);
    expect(outcome(await limited.post("/players", { name: "Ada" }))).toBe("201");
  });
});

describe("the members", () => {
  const NAMES = ["ada", "Émile", "emma", "Ｆay", "Teacher", "Zoë", "Яна", "😀"];

  test("come by name, and a page follows on from a member who has gone", async () => {
    await enrol(group, ...NAMES.filter((name) => name !== "Teacher").reverse());
    const byCodePoint = ["ada", "emma", "Émile", ...NAMES.slice(3)];
    expect((await pagesOf(owner, `${members}?limit=3`)).flat().map(({ name }) => name)).toEqual(
      byCodePoint,
    );
    const { items, nextCursor } = (await owner.get(`${members}?limit=2`)).body;
    expect(Buffer.from(nextCursor, "base64url").toString()).not.toContain("emma");
    await owner.delete(`${members}/${items[1].playerId}`);
    expect(namesIn(await owner.get(`${members}?limit=1&cursor=${nextCursor}`))).toEqual(["Émile"]);
    expect(badFields(await owner.get(`${members}?cursor=emma`))).toEqual(["/query/cursor"]);
  });

  test("download whole, as a file that Excel reads as text", async () => {
    await owner.created(members, {
      members: [...roster(450), { name: '=1+1, "Zoë"', externalId: "@x" }],
    });
    const { text, headers } = await owner.get(`${members}?format=csv&limit=5`);
    expect(headers["content-disposition"]).toBe('attachment; filename="members.csv"');
    expect(text).toMatch(/^\uFEFFName,Role,Managed,External id,Player id\r\n/);
    const rows = parse(text, { bom: true, columns: true });
    expect(rows).toHaveLength(452);
    expect(rows[0]).toMatchObject({ Name: `'=1+1, "Zoë"`, "External id": "'@x" });
  });

  test("are renamed by an owner only if managed, and made owners only if not", async () => {
    const [[pupil], member] = [await enrol(group, "Zed"), await newMember(api, group)];
    const game = await pupil.start("tic-tac-toe");
    expect(outcome(await owner.patch(`${members}/${member.id}`, { name: "X" }))).toBe(
      "403 forbidden",
    );
    expect(outcome(await owner.patch(`${members}/${pupil.id}`, { role: "owner" }))).toBe(
      "403 forbidden",
    );
    expect(outcome(await owner.post(`${members}/${member.id}/sign-in-code`))).toBe("403 forbidden");
    await owner.patch(`${members}/${pupil.id}`, { name: "Abe" });
    expect(namesIn(await owner.get(members))).toEqual(["Abe", "Member", "Teacher"]);
    expect((await owner.get(game.path)).body.seats[0].name).toBe("Abe");
  });

  test("of another group are not found", async () => {
    const [stranger] = await enrol(await newGroup(api), "Ben");
    const path = `${members}/${stranger.id}`;
    const replies = [
      await owner.patch(path, { name: "X" }),
      await owner.post(`${path}/sign-in-code`),
      await owner.delete(path),
    ];
    expect(replies.map(outcome)).toEqual(Array(3).fill("404 not-found"));
  });

  test("may leave by themselves, unless managed", async () => {
    const [[pupil], member] = [await enrol(group, "Ben"), await newMember(api, group)];
    expect(outcome(await pupil.delete(`${members}/${pupil.id}`))).toBe("403 forbidden");
    expect(outcome(await member.delete(`${members}/${member.id}`))).toBe("204");
    expect(outcome(await member.get(group.path))).toBe("403 forbidden");
  });
});

describe("joining", () => {
  test("with a name makes a managed member, who is signed in", async () => {
    const { body } = await api.post("/join", {
      joinCode: group.joinCode.toLowerCase(),
      name: " Late ",
    });
    expect(body).toMatchObject({
      kind: "group",
      id: group.id,
      path: group.path,
      player: { name: "Late" },
    });
    expect((await signIn(api, body.player.signInCode)).id).toBe(body.player.id);
    expect((await owner.get(members)).body.items[0]).toMatchObject({ name: "Late", managed: true });
    expect(badFields(await api.post("/join", { joinCode: group.joinCode }))).toEqual([
      "/body/name",
    ]);
  });

  test("twice changes nothing, not even an owner's role", async () => {
    const [[pupil], member] = [await enrol(group, "Ben"), await newMember(api, group)];
    for (const player of [member, pupil, owner]) {
      expect((await player.post("/join", { joinCode: group.joinCode })).body.player).toBeNull();
    }
    expect((await owner.get(group.path)).body).toMatchObject({ memberCount: 3, role: "owner" });
  });

  test("ends with the code, when it is replaced or deleted", async () => {
    const join = ({ joinCode }) => api.post("/join", { joinCode, name: "Late" }).then(outcome);
    const replaced = await owner.created(`${group.path}/join-code`);
    expect([await join(group), await join(replaced)]).toEqual(["404 not-found", "200"]);
    await owner.delete(`${group.path}/join-code`);
    expect(await join(replaced)).toBe("404 not-found");
    expect((await owner.get(group.path)).body).toMatchObject({ joinCode: null, memberCount: 2 });
  });
});
