import { enrol, newGroup, signIn } from "../../support/groups";
import { clientOf, startParlor } from "../../support/parlor";

const REFUSED = { status: 403, body: { code: "registration-closed" } };
const INVITING = { opponents: ["invited"] };
let open, closed, host;

beforeAll(async () => {
  open = await startParlor();
  closed = await startParlor({ database: open.database, env: { PARLOR_REGISTRATION: "closed" } });
  host = (await open.newPlayer("Host")).at(closed);
});

async function joinByName({ joinCode }) {
  const { player } = (await closed.post("/join", { joinCode, name: "Gus" })).body;
  return { ...clientOf(closed.url, player.token), ...player };
}

test("GET / says whether anyone may make a player", async () => {
  expect((await open.get("/")).body.registration).toBe("open");
  expect((await closed.get("/")).body.registration).toBe("closed");
  expect(await closed.post("/players", { name: "Ann" })).toMatchObject(REFUSED);
});

test("cards and a group's code still let people in", async () => {
  const group = await newGroup(open);
  const [{ signInCode }] = await enrol({ ...group, owner: group.owner.at(closed) }, "Zoë");
  await (await signIn(closed, signInCode)).start("tic-tac-toe", INVITING);
  expect((await (await joinByName(group)).get(group.path)).status).toBe(200);
});

test("a guest plays, but makes nothing that lets others in, also after signing in again", async () => {
  const { signInCode } = await joinByName(await host.start("tic-tac-toe", INVITING));
  const guest = await signIn(closed, signInCode);
  const attempts = [
    ["/groups", { name: "Mine" }],
    ["/word-lists", "melon\nlemon"],
    ["/games/tic-tac-toe", INVITING],
    ["/games/tic-tac-toe", { opponents: ["anyone"] }],
    ["/games/wheel-of-fortune", { seats: [{ kind: "invited" }, { kind: "computer" }] }],
  ];
  for (const attempt of attempts) expect(await guest.post(...attempt)).toMatchObject(REFUSED);
  for (const attempt of attempts) await guest.at(open).created(...attempt);

  const alone = await guest.start("tic-tac-toe", { opponents: ["local"] });
  await guest.post(`${alone.path}/quit`);
  await guest.created(`${alone.path}/rematch`);
});

test("a guest can accept a rematch, but is not offered to make one", async () => {
  const game = await host.start("tic-tac-toe", INVITING);
  const guest = await joinByName(game);
  expect((await guest.post(`${game.path}/quit`)).body.actions).not.toContain("rematch");
  expect(await guest.post(`${game.path}/rematch`)).toMatchObject(REFUSED);
  await host.created(`${game.path}/rematch`);
  expect((await guest.get(game.path)).body.actions).toContain("rematch");
  expect((await guest.post(`${game.path}/rematch`)).body.status).toBe("active");
});

test("a player of their own doesn't become a guest by using a game's code", async () => {
  const player = (await open.newPlayer("Pia")).at(closed);
  const { joinCode } = await host.start("tic-tac-toe", INVITING);
  expect((await player.post("/join", { joinCode })).status).toBe(200);
  await player.created("/groups", { name: "Hers" });
});
