import { findPlayer, insertPlayer, renamePlayer } from "../../src/storage/players/players";
import { openDriver } from "./support/drivers";

const IDS = Array.from({ length: 150 }, (_, index) => `player-${index}`);

let db;
beforeAll(async () => {
  db = await openDriver();
  await db.commit(IDS.map((id) => insertPlayer({ id, name: `Name of ${id}`, createdAt: 1 })));
});
afterEach(() => jest.restoreAllMocks());

test.each([1, 8, 60, 150])(
  "%i who ask together share queries, and each gets their own row",
  async (count) => {
    const read = jest.spyOn(db, "read");
    const ids = [...IDS.slice(0, count), "nobody", IDS[0]];
    const found = await Promise.all(ids.map((id) => findPlayer(db, id)));
    expect(found.map((player) => player?.name)).toEqual(
      ids.map((id) => (id === "nobody" ? undefined : `Name of ${id}`)),
    );
    expect(read).toHaveBeenCalledTimes(Math.ceil(count / 100));
  },
);

test("whoever asks while a query is on its way gets a new one", async () => {
  let release;
  const { read } = db;
  const sent = new Promise((resolve) =>
    jest.spyOn(db, "read").mockImplementationOnce(async (sql, params) => {
      const rows = await read(sql, params);
      return new Promise((answer) => resolve((release = () => answer(rows))));
    }),
  );
  const slow = findPlayer(db, "player-149");
  await sent;
  await db.commit([renamePlayer("player-149", "Renamed")]);
  expect((await findPlayer(db, "player-149")).name).toBe("Renamed");
  release();
  expect((await slow).name).toBe("Name of player-149");
});

test("a failed query fails all who asked, and nobody after", async () => {
  jest.spyOn(db, "read").mockRejectedValueOnce(new Error("out"));
  const outcomes = await Promise.allSettled([findPlayer(db, IDS[0]), findPlayer(db, IDS[1])]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect((await findPlayer(db, IDS[0])).id).toBe(IDS[0]);
});
