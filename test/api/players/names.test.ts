import { randomUUID } from "node:crypto";
import { packSome } from "../../../src/storage/games/finished/packer";
import { enrol, everythingStored, newGroup, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { play } from "../../support/playing";
import { act, guestOf, INVITED, local, namesAt, party, player } from "../../support/seating";

let api;
beforeAll(async () => (api = await startParlor()));

const join = ({ joinCode }, name) => api.post("/join", { joinCode, name });
const outcome = ({ status, body }) => `${status} ${body.code}`;

test("nobody can give themselves an obscene name", async () => {
  const [hassan, group, { game }] = await Promise.all([
    api.newPlayer("Hassan"),
    newGroup(api),
    party(api, [INVITED, INVITED]),
  ]);
  const name = "Sh1t head";
  const replies = await Promise.all([
    api.post("/players", { name }),
    hassan.patch("/me", { name }),
    join(group, name),
    join(game, name),
  ]);
  expect(replies.map(outcome)).toEqual(Array(4).fill("422 name-not-allowed"));
});

test("a roster, an owner's rename and a local seat are never filtered", async () => {
  const group = await newGroup(api);
  const [pupil] = await enrol(group, "Dick");
  const renamed = await group.owner.patch(`${group.path}/members/${pupil.id}`, { name: "Dick B" });
  const { game } = await party(api, [local("Dick"), INVITED]);
  expect([pupil.name, renamed.body.name, namesAt(game)[0]]).toEqual(["Dick", "Dick B", "Dick"]);
});

describe("a name that is there already", () => {
  test.each([
    ["Zoë", " zoe "],
    ["Łukasz", "LUKASZ"],
    ["Strauß", "strauss"],
    ["Mira  O", "mi\u200bra o"],
    ["Ιωάννα", "ΙΩΑΝΝΑ"],
  ])("%s keeps out %s", async (there, typed) => {
    const group = await newGroup(api);
    await enrol(group, there);
    const { game } = await party(api, [local(there), INVITED]);
    for (const place of [group, game]) {
      expect(outcome(await join(place, typed))).toBe("409 name-taken");
      expect((await join(place, `${typed} B`)).status).toBe(200);
    }
  });

  test("follows a rename, and names that only look alike are both taken in", async () => {
    const group = await newGroup(api);
    const [pupil] = await enrol(group, "Ann", "राम");
    await group.owner.patch(`${group.path}/members/${pupil.id}`, { name: "Bea" });
    const replies = [await join(group, "Ann"), await join(group, "bea"), await join(group, "रमा")];
    expect(replies.map(({ status }) => status)).toEqual([200, 409, 200]);
  });

  test("goes to one of those who ask at once", async () => {
    const { game } = await party(api, [INVITED, INVITED, INVITED]);
    for (const place of [await newGroup(api), game]) {
      const replies = await Promise.all(Array.from({ length: 8 }, () => join(place, "Sam")));
      expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
    }
  });
});

test("at a party, an obscene wrong solution is played, and every reply hides the word", async () => {
  const { host, game } = await party(api, [local("Red"), local("Blue")], { answer: "Moby Dick" });
  const reply = await play(host, game, "solve", { answer: "shit dick" });
  expect(reply).toMatchObject({ turn: 1, events: [{ text: "**** DICK", correct: false }, {}] });
  for (const way of ["", "?format=text", "/history", "/image.svg"]) {
    expect((await api.get(game.path + way)).text).not.toMatch(/shit/i);
  }
});

describe("the names that a host gave to local seats", () => {
  test("leave the stored games with the host, however those are stored", async () => {
    const host = await api.newPlayer("Host");
    const start = (...seats) => host.start("wheel-of-fortune", { seats, wheel: [500] });
    const packed = await start(local("Quillon"), local("Quenby"));
    await act(host, packed, "quit", {}, { "Idempotency-Key": randomUUID() });
    while ((await packSome(api.parlor.db)) !== "all");
    const waiting = await start(local("Quorra"), INVITED);
    const running = await start(local("Quintus"), INVITED, INVITED, player(host));
    const [ann] = [await guestOf(api, running, "Ann"), await guestOf(api, running, "Ben")];

    expect((await host.delete("/me")).status).toBe(204);
    expect(await everythingStored(api)).not.toMatch(/Quillon|Quenby|Quorra|Quintus/);
    expect(namesAt(await play(ann, running, "spin"))).toEqual([null, "Ann", "Ben", null]);
    for (const { path } of [packed, waiting]) {
      expect((await api.get(`${path}/history`)).body.events.at(-1).type).toBe("game-ended");
    }
  });

  test("leave a game that outlasts a removed pupil", async () => {
    const group = await newGroup(api);
    const [card, classmate] = await enrol(group, "Mira", "Tom");
    const pupil = await signIn(api, card.signInCode);
    const game = await pupil.start("wheel-of-fortune", { seats: [local("Xanthe"), INVITED] });
    await play(classmate, game, "join", { invite: game.invite });

    await group.owner.delete(`${group.path}/members/${pupil.id}`);
    expect((await classmate.get(game.path)).status).toBe(200);
    expect(await everythingStored(api)).not.toContain("Xanthe");
  });
});
