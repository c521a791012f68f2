import fc from "fast-check";
import { startParlor } from "../../support/parlor";
import { play } from "../../support/playing";
import { act, guestOf, INVITED, local } from "../../support/seating";
import { listen } from "../../support/streams";

// Two games that differ only in a secret must look the same, in every format, until its round.

let api, host;
beforeAll(async () => {
  api = await startParlor();
  host = await api.newPlayer("Host");
});

const label = fc.stringMatching(/^[a-z]{3,12}$/);
const anyPuzzle = () =>
  fc.record({
    answer: fc.stringMatching(/^[A-Z]{2,9}( [A-Z]{1,9}){0,2}$/),
    category: label,
    clue: label,
  });
const RUNS = { seed: 14, numRuns: 3, endOnFailure: true };

/** All that the host, a guest and a spectator can learn, less the ids, the codes and the times. */
async function looksOf(game, guest) {
  const ends = ["", "?format=text", "?after=0", "/history", "/image.svg", "/share"];
  const looks = [];
  for (const viewer of [host, guest, api]) {
    for (const end of ends) looks.push((await viewer.get(game.path + end)).text);
    const stream = await listen(viewer, game, { query: "?after=0" });
    looks.push(JSON.stringify(await stream.next()));
    stream.close();
  }
  looks.push((await guest.get("/me/games")).text, (await act(guest, game, "hint")).text);
  return looks.map((look) =>
    look.replace(/\b([0-9a-z]{30}|[0-9a-z]{24}|\w{4}-\w{4}|[\d-]{10}T[\d:.]+Z)\b/g, "*"),
  );
}

async function twinsOf(secrets) {
  const seats = [local("Us"), INVITED, INVITED];
  const twins = [];
  for (const secret of secrets) {
    const game = await host.start("wheel-of-fortune", { seats, ...secret });
    twins.push({ game, guest: await guestOf(api, game, "Guest") });
  }
  return {
    async byHost(action, body?) {
      for (const { game } of twins) await play(host, game, action, body);
    },
    async byGuest(action, body?) {
      for (const { game, guest } of twins) await play(guest, game, action, body);
    },
    looks: () => Promise.all(twins.map(({ game, guest }) => looksOf(game, guest))),
  };
}

async function expectAlike(twins) {
  const [one, other] = await twins.looks();
  expect(other).toEqual(one);
}

test.each([
  ["puzzles", (puzzle) => ({ puzzles: [puzzle] })],
  ["an answer", (puzzle) => puzzle],
  ["a seed", ({ clue }) => ({ seed: clue })],
])("a wheel set by %s tells nothing while it waits, or once it is called off", (_, secretOf) =>
  fc.assert(
    fc.asyncProperty(anyPuzzle(), anyPuzzle(), async (...puzzles) => {
      const twins = await twinsOf(puzzles.map(secretOf));
      await expectAlike(twins);
      await twins.byHost("quit");
      await expectAlike(twins);
    }),
    RUNS,
  ),
);

test("a later round's puzzle shows only in that round", () =>
  fc.assert(
    fc.asyncProperty(anyPuzzle(), anyPuzzle(), anyPuzzle(), async (first, ...later) => {
      fc.pre(later[0].clue !== later[1].clue);
      const secrets = later.map((puzzle) => ({ puzzles: [first, puzzle] }));
      const [playedOn, givenUp] = [await twinsOf(secrets), await twinsOf(secrets)];
      for (const twins of [playedOn, givenUp]) await twins.byHost("start");
      await expectAlike(playedOn);
      await givenUp.byGuest("quit");
      await expectAlike(givenUp);

      await playedOn.byHost("solve", { answer: first.answer });
      const [one, other] = await playedOn.looks();
      expect(other).not.toEqual(one);
    }),
    RUNS,
  ));

test("a waiting wheel has an empty pattern and a blank board", async () => {
  const game = await host.start("wheel-of-fortune", { opponents: ["invited"] });
  expect(game.state).toMatchObject({ pattern: "", category: null, clue: null, answer: null });
  expect(game.state.board.join("")).toBe(" ".repeat(52));
  expect(game.events).toEqual([{ version: 1, type: "game-started" }]);
});
