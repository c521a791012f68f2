import { once } from "node:events";
import { request } from "node:http";
import { UPLOAD_ROOM_BYTES, UPLOAD_SHARE_BYTES } from "../../../src/http/limits/upload-room";
import { createFairQueue } from "../../../src/services/core/fair-queue";
import { findReceipt } from "../../../src/storage/receipts";
import { MAX_LIST_BYTES } from "../../../src/words/import";
import { countRows, onSqlite } from "../../storage/support/drivers";
import { startParlor } from "../../support/parlor";
import { hintFor, madeUpWords, outcome, times, upload } from "../../support/playing";
import { sentBy, storesAnyOf } from "../../support/queries";
import { until } from "../../support/waiting";

const KEYED = { "Idempotency-Key": "once" };
const WORDS = madeUpWords(6000);
const LONG = WORDS.join("\n");

let api, ada, db;
beforeEach(async () => {
  api = await startParlor();
  ada = await api.newPlayer("Ada");
  db = api.parlor.db;
});
afterEach(async () => {
  jest.restoreAllMocks();
  await api.stop();
});

const stored = () =>
  Promise.all(
    ["word_lists", "word_list_revisions", "word_list_entries"].map((table) => countRows(db, table)),
  );

/** Sends an upload's head, and leaves the rest to the caller. */
function open({ token }, headers = {}) {
  const sending = request(`${api.url}/word-lists`, {
    method: "POST",
    agent: false,
    headers: { Authorization: `Bearer ${token}`, ...headers },
  });
  sending.on("error", () => undefined).flushHeaders();
  return sending;
}

describe("Idempotency-Key", () => {
  test("a retry gets the first report, and the key serves no other file or query", async () => {
    const first = await ada.post("/word-lists?name=A", "comet\norbit\n", KEYED);
    const again = await ada.post("/word-lists?name=A", "comet\norbit\n", KEYED);
    expect([again.status, again.headers.location, again.body]).toEqual([
      201,
      first.headers.location,
      first.body,
    ]);
    for (const [query, file] of [
      ["?name=A", "comet\n"],
      ["?name=B", "comet\norbit\n"],
    ]) {
      expect(outcome(await ada.post(`/word-lists${query}`, file, KEYED))).toBe(
        "422 idempotency-key-reused",
      );
    }
    expect(await stored()).toEqual([1, 1, 2]);
  });

  test("a twin that another process stores first is the only list", async () => {
    const post = () => ada.post("/word-lists", "comet\norbit\n", KEYED);
    const first = await post();
    // This process misses the receipt until it comes to write its own.
    const { read } = db;
    const seeksReceipt = await sentBy((spy) => findReceipt(spy, {}));
    let misses = 3;
    jest
      .spyOn(db, "read")
      .mockImplementation((sql: string, params) =>
        seeksReceipt(sql) && misses-- > 0 ? Promise.resolve([]) : read(sql, params),
      );
    expect((await post()).body).toEqual(first.body);
    expect(misses).toBeLessThan(0);
    expect(await stored()).toEqual([1, 1, 2]);
  });

  test("retries that race for the last place all get it", async () => {
    await db.commit([{ sql: "UPDATE players SET list_count = 49", params: [] }]);
    const replies = await times(4, () => ada.post("/word-lists", "comet\norbit\n", KEYED));
    expect(replies.map(({ body }) => body)).toEqual(
      Array(4).fill({ ...replies[0].body, count: 2 }),
    );
    expect(await stored()).toEqual([1, 1, 2]);
  });
});

describe("taking turns", () => {
  async function orderOf(jobs, gone = []) {
    const queue = createFairQueue();
    const order = [];
    const senders = jobs.map(() => new AbortController());
    const running = jobs.map(([name, size], at) =>
      queue({ ownerId: name[0], size, signal: senders[at].signal }, async () => order.push(name)),
    );
    for (const at of gone) senders[at].abort();
    await Promise.allSettled(running);
    return order.join(" ");
  }

  test("nobody waits for another's backlog, and a small upload goes ahead of large ones", async () => {
    const jobs = ["a1", "a2", "a3", "b1", "b2", "c1"].map((name) => [name, 5000]);
    expect(await orderOf([...jobs, ["d1", 20]])).toBe("a1 d1 a2 b1 c1 a3 b2");
  });

  test("an upload whose sender has gone gets no turn", async () => {
    expect(
      await orderOf(
        [
          ["a1", 1],
          ["a2", 1],
          ["a3", 1],
        ],
        [1],
      ),
    ).toBe("a1 a3");
  });

  test("one whose sender goes while it is written leaves nothing", async () => {
    const sending = open(ada);
    const { commit } = db;
    let batches = 0;
    jest.spyOn(db, "commit").mockImplementation(async (statements) => {
      if (storesAnyOf(statements, [...WORDS, "comet"]) && ++batches === 1) {
        sending.destroy();
        await api.get("/health");
      }
      return commit(statements);
    });
    sending.end(LONG);
    await until(() => batches > 0);
    await upload(ada, "comet\n");
    expect([batches, await stored()]).toEqual([2, [1, 1, 1]]);
  });

  test("a token has only its share of the memory for uploads, and all have only the whole", async () => {
    const large = Buffer.alloc(20_000, "comet\n");
    const statusOf = async (player, file) =>
      (await player.post("/word-lists/preview", file)).status;
    const held = [];
    async function fillShare(player) {
      const headers = { "Content-Length": MAX_LIST_BYTES, Expect: "100-continue" };
      for (let bytes = 0; bytes < UPLOAD_SHARE_BYTES; bytes += MAX_LIST_BYTES) {
        held.push(open(player, headers));
        await once(held.at(-1), "continue");
      }
    }
    const bob = await api.newPlayer();
    await fillShare(ada);
    expect([await statusOf(ada, large), await statusOf(bob, large)]).toEqual([503, 200]);
    while (held.length * MAX_LIST_BYTES < UPLOAD_ROOM_BYTES) await fillShare(await api.newPlayer());
    expect([await statusOf(bob, large), await statusOf(bob, "comet\n")]).toEqual([503, 200]);
    for (const sending of held) sending.destroy();
    await until(async () => (await statusOf(ada, large)) === 200);
  });
});

test("a list that is replaced or deleted leaves memory", async () => {
  const { pools } = api.parlor;
  for (const method of ["PUT", "DELETE"]) {
    const list = await upload(ada, "comet\norbit\n");
    await hintFor(api, await api.start("hangman", { wordListId: list.id }));
    const held = await pools.list(list.id);
    expect(await pools.list(list.id)).toBe(held);
    await ada.send(method, `/word-lists/${list.id}`, method === "PUT" ? "ox\n" : undefined);
    expect(await pools.list(list.id)).not.toBe(held);
  }
});

onSqlite("a disk that is nearly full", () => {
  test("refuses a list that would fill it, before writing any", async () => {
    expect(await db.freeBytes()).toBeGreaterThan(0);
    jest.spyOn(db, "freeBytes").mockResolvedValue(200_000);
    const { body } = await ada.post("/word-lists", LONG);
    expect(body).toMatchObject({ status: 503, detail: expect.stringContaining("disk") });
    await upload(ada, "comet\n");
    expect(await stored()).toEqual([1, 1, 1]);
  });

  test("gets back at once what an upload wrote before it filled up", async () => {
    const [{ page_count: pages }] = await db.read("PRAGMA page_count");
    await db.read(`PRAGMA max_page_count = ${pages + 45}`);
    const commit = jest.spyOn(db, "commit");
    expect(outcome(await ada.post("/word-lists", LONG))).toBe("503 unavailable");
    const batches = commit.mock.calls.filter(([statements]) => storesAnyOf(statements, WORDS));
    expect(batches.length).toBeGreaterThan(1);
    expect(await stored()).toEqual([0, 0, 0]);
    await times(50, () => ada.start("hangman"));
  });
});
