import { MAX_TOKENS } from "../../../src/services/features/players/sign-in";
import { digest } from "../../../src/services/core/ids";
import { enrol, newGroup, newOwner, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome, pagesOf, play, times } from "../../support/playing";
import { until } from "../../support/waiting";
import { dial } from "../../support/wire";

let api, elsewhere;
beforeAll(async () => {
  api = await startParlor();
  elsewhere = await startParlor({ database: api.database });
});

const codeOf = async (player) => (await player.created("/me/sign-in-code")).signInCode;

test("a code signs in on any number of devices, however it is typed, until it is replaced", async () => {
  const ada = await api.newPlayer("Ada");
  const code = await codeOf(ada);
  expect(code).toMatch(/^[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){2}$/);
  const sloppy = ` ${code.toLowerCase().replace("-", " ").replace("-", "–").replaceAll("0", "O").replaceAll("1", "l")} `;
  for (const typed of [code, code.replaceAll("-", ""), sloppy]) {
    expect((await (await signIn(api, typed)).get("/me")).body).toMatchObject({
      id: ada.id,
      name: "Ada",
    });
  }
  await codeOf(ada);
  expect(outcome(await api.post("/tokens", { signInCode: code }))).toBe("401 unauthorized");
});

test("signing out of one device stops its token on every process, also in mid-game", async () => {
  const [pupil] = await enrol(await newGroup(api), "Ben");
  const [school, home] = [await signIn(api, pupil.signInCode), await signIn(api, pupil.signInCode)];
  const { items } = (await school.get("/me/tokens")).body;
  expect(items.map(({ current }) => current)).toEqual([false, true]);
  const game = await play(school, await school.start("hangman", { answer: "mellow" }), "guess", {
    letter: "e",
  });

  expect(outcome(await school.at(elsewhere).delete("/me/tokens/current"))).toBe("204");
  expect(outcome(await school.post(`/games/hangman/${game.id}/guess`, { letter: "l" }))).toBe(
    "401 unauthorized",
  );
  expect((await play(home, game, "guess", { letter: "l" })).version).toBe(3);
  expect(outcome(await home.delete(`/me/tokens/${items[1].id}`))).toBe("404 not-found");
});

test("nobody deletes another's token", async () => {
  const [ada, bob] = await times(2, () => api.newPlayer());
  const [{ id }] = (await ada.get("/me/tokens")).body.items;
  expect(outcome(await bob.delete(`/me/tokens/${id}`))).toBe("404 not-found");
  expect(outcome(await ada.get("/me"))).toBe("200");
});

test("a lost code is replaced, and whoever found it is out", async () => {
  const group = await newGroup(api);
  const [pupil] = await enrol(group, "Ben");
  const finder = await signIn(api, pupil.signInCode);
  const { signInCode } = await group.owner
    .at(elsewhere)
    .created(`${group.path}/members/${pupil.id}/sign-in-code`);
  expect(outcome(await finder.get("/me"))).toBe("401 unauthorized");
  expect(outcome(await api.post("/tokens", { signInCode: pupil.signInCode }))).toBe(
    "401 unauthorized",
  );
  expect((await signIn(api, signInCode)).id).toBe(pupil.id);
});

test("the oldest token gives way, however many sign in at once", async () => {
  const ada = await api.newPlayer();
  const code = await codeOf(ada);
  await times(MAX_TOKENS + 5, (n) => signIn([api, elsewhere][n % 2], code));
  const latest = await signIn(api, code);
  expect((await pagesOf(latest, "/me/tokens?limit=30")).flat()).toHaveLength(MAX_TOKENS);
  expect(outcome(await ada.get("/me"))).toBe("401 unauthorized");
});

test("a last owner keeps their only token until they have a code, or another owner", async () => {
  const [first, second] = [await newGroup(api), await newGroup(api)];
  expect(outcome(await first.owner.delete("/me/tokens/current"))).toBe("409 last-owner");
  await codeOf(first.owner);
  await newOwner(api, second);
  for (const { owner } of [first, second])
    expect(outcome(await owner.delete("/me/tokens/current"))).toBe("204");
});

test("an owner with no way in doesn't count as another owner", async () => {
  const group = await newGroup(api);
  const second = await newOwner(api, group);
  const owners = [group.owner, second.at(elsewhere)];
  const replies = await times(2, (n) => owners[n].delete("/me/tokens/current"));
  expect(replies.map(outcome).sort()).toEqual(["204", "409 last-owner"]);

  const last = owners[replies.findIndex(({ status }) => status === 409)];
  const self = `${group.path}/members/${(await last.get("/me")).body.id}`;
  expect(outcome(await last.delete(self))).toBe("409 last-owner");
  expect(outcome(await last.patch(self, { role: "member" }))).toBe("409 last-owner");
});

test("a token that is revoked while its request's body is on the way does nothing", async () => {
  const ada = await api.newPlayer("Ada");
  const device = await signIn(api, await codeOf(ada));
  const { socket, closed } = await dial(api.url);
  const body = "name=Mallory";
  const reads = jest.spyOn(api.parlor.db, "read");
  socket.write(
    `PATCH /me HTTP/1.1\r\nHost: parlor\r\nAuthorization: Bearer ${device.token}\r\n` +
      `Connection: close\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  const isOfToken = ([, params]) => params?.[0] === digest(device.token);
  await until(() => reads.mock.calls.some(isOfToken));
  await reads.mock.results[reads.mock.calls.findIndex(isOfToken)].value;
  reads.mockRestore();
  await device.delete("/me/tokens/current");
  socket.write(body);
  expect(await closed).toMatch(/^HTTP\/1.1 401/);
  expect((await ada.get("/me")).body.name).toBe("Ada");
});

test("a retry gives the first token and code, but not once the code is gone, nor to another token", async () => {
  const ada = await api.newPlayer();
  const key = { "Idempotency-Key": "a key that is at least 32 characters long" };
  const codes = await times(2, () => ada.post("/me/sign-in-code", {}, key));
  expect(codes[1].body).toEqual(codes[0].body);
  const tokens = await times(2, () => api.post("/tokens", codes[0].body, key));
  expect(tokens[1].body).toEqual(tokens[0].body);
  expect((await ada.get("/me/tokens")).body.items).toHaveLength(2);

  const device = await signIn(api, codes[0].body.signInCode);
  expect(outcome(await device.post("/me/sign-in-code", {}, key))).toBe(
    "422 idempotency-key-reused",
  );
  await codeOf(ada);
  expect(outcome(await api.post("/tokens", codes[0].body, key))).toBe("401 unauthorized");
});

test("a new name shows everywhere", async () => {
  const { owner, path } = await newGroup(api);
  const game = await owner.start("tic-tac-toe");
  expect((await owner.at(elsewhere).patch("/me", { name: " Ms Okafor " })).body.name).toBe(
    "Ms Okafor",
  );
  expect((await play(owner, game, "move", { row: 1, column: 1 })).seats[0].name).toBe("Ms Okafor");
  expect((await owner.get(`${path}/members`)).body.items[0].name).toBe("Ms Okafor");
});
