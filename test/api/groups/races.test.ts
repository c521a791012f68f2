import { MAX_GROUPS } from "../../../src/services/core/access";
import { MAX_MEMBERS } from "../../../src/services/features/groups/limits";
import {
  enrol,
  everythingStored,
  finishErasing,
  newGroup,
  newMember,
  newOwner,
} from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome } from "../../support/playing";
import { collide, holdWrites } from "../../support/races";

let here, there, group, owner, members;
beforeAll(async () => {
  here = await startParlor();
  there = await startParlor({ database: here.database });
});
beforeEach(async () => {
  group = await newGroup(here);
  owner = group.owner;
  members = `${group.path}/members`;
});
afterEach(() => jest.restoreAllMocks());

const race = (one, other) => collide([here, there], () => Promise.all([one(), other()]));
const outcomes = (replies) => replies.map(outcome).sort();

/** `late` decides on its write, `first` happens whole, and only then is that write tried. */
async function overtaken(late, first) {
  const hold = holdWrites(here);
  const reply = late();
  await hold.decided();
  await first();
  await hold.release();
  return reply;
}

test("the same externalId makes one member", async () => {
  const add = (client) => () =>
    client.post(members, { members: [{ name: "Kim", externalId: "7" }] });
  const cards = (await race(add(owner), add(owner.at(there)))).map(({ body }) => body.items[0]);
  expect(cards[0].playerId).toBe(cards[1].playerId);
  expect(cards.filter(({ signInCode }) => signInCode !== null)).toHaveLength(1);
  expect((await owner.get(group.path)).body.memberCount).toBe(2);
});

test.each([
  ["leave", (self) => self.delete(`${members}/${self.id}`), ["204", "409 last-owner"]],
  ["delete themselves", (self) => self.delete("/me"), ["204", "409 last-owner"]],
  [
    "demote each other",
    (self, other) => self.patch(`${members}/${other.id}`, { role: "member" }),
    ["200", "403 forbidden"],
  ],
  [
    "remove each other",
    (self, other) => self.delete(`${members}/${other.id}`),
    ["204", "403 forbidden"],
  ],
])("of two last owners who %s, one stays", async (_, deed, expected) => {
  const { id, at } = await newOwner(here, group);
  const second = { ...at(there), id };
  expect(
    outcomes(
      await race(
        () => deed(owner, second),
        () => deed(second, owner),
      ),
    ),
  ).toEqual(expected);
  const sql = "SELECT player_id FROM members WHERE group_id = ? AND role = 'owner'";
  expect(await here.parlor.db.read(sql, [group.id])).toHaveLength(1);
});

test("a group's last place goes to one, and the other makes no player", async () => {
  const nearlyFull = {
    sql: "UPDATE groups SET member_count = ? WHERE id = ?",
    params: [MAX_MEMBERS - 1, group.id],
  };
  await here.parlor.db.commit([nearlyFull]);
  const join = (server, name) => () => server.post("/join", { joinCode: group.joinCode, name });
  expect(outcomes(await race(join(here, "Late"), join(there, "Later")))).toEqual([
    "200",
    "422 limit-reached",
  ]);
  expect(
    await here.parlor.db.read("SELECT id FROM players WHERE managed_by = ?", [group.id]),
  ).toHaveLength(1);
});

test("a player's last place goes to one group, and a deleted group frees one at once", async () => {
  for (let count = 2; count < MAX_GROUPS; count++) await owner.created("/groups", { name: "More" });
  const { joinCode } = await newGroup(here);
  const make = () => owner.post("/groups", { name: "Last" });
  const replies = await race(make, () => owner.at(there).post("/join", { joinCode }));
  expect(replies.map(outcome).filter((one) => !one.startsWith("20"))).toEqual([
    "422 limit-reached",
  ]);
  await owner.delete(group.path);
  expect(outcome(await make())).toBe("201");
  await finishErasing(here);
});

test("a game that a removal overtakes is not started", async () => {
  const member = await newMember(here, group);
  const reply = await overtaken(
    () => member.post("/games/hangman", { groupId: group.id }),
    () => owner.at(there).delete(`${members}/${member.id}`),
  );
  expect(outcome(reply)).toBe("403 forbidden");
  expect((await member.get("/me/games")).body.items).toEqual([]);
});

test("a sign-in that a new code overtakes gets no token", async () => {
  const [pupil] = await enrol(group, "Ben");
  const reply = await overtaken(
    () => here.post("/tokens", { signInCode: pupil.signInCode }),
    () => owner.at(there).post(`${members}/${pupil.id}/sign-in-code`),
  );
  expect(outcome(reply)).toBe("401 unauthorized");
});

test("a join during a deletion leaves nobody behind", async () => {
  const replies = await race(
    () => here.post("/join", { joinCode: group.joinCode, name: "Straggler" }),
    () => owner.at(there).delete(group.path),
  );
  expect([
    ["200", "204"],
    ["204", "404 not-found"],
  ]).toContainEqual(outcomes(replies));
  await finishErasing(here);
  expect(await everythingStored(here)).not.toContain("Straggler");
});
