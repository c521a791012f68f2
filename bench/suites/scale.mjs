import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { compare } from "../compare.mjs";
import { overHttp } from "../load/clients.mjs";
import { pick, playOut, startGame } from "../load/games.mjs";
import { printRates, whole } from "../report.mjs";
import { GAME_NAMES, seed, tokenOf } from "../seed.mjs";
import { inScratchFolder, parlor } from "../servers.mjs";

const SIZES = [
  { games: 10_000, players: 1000 },
  { games: 1_000_000, players: 100_000 },
];
const PAGES_READ = 5;

// Each round is another of the stored players, chosen at random.
const READS = {
  "`/me/games`": async (connection, token, timed) => {
    const { items } = await timed(connection.send("GET", "/me/games", { token }));
    assert(items.every(({ status }) => status === "finished"));
  },
  "Leaderboard pages": async (connection, _token, timed) => {
    const path = `/leaderboards/${pick(GAME_NAMES)}?period=${pick(["all", "week"])}`;
    for (let page = 0, cursor = ""; page < PAGES_READ; page++) {
      const { items, nextCursor } = await timed(connection.send("GET", path + cursor));
      assert.equal(items.length, 20);
      cursor = `&cursor=${nextCursor}`;
    }
  },
};
const WRITES = {
  Moves: async (connection, token, timed) =>
    playOut(
      connection,
      "hangman",
      await startGame(connection, "hangman", undefined, token),
      [token],
      timed,
    ),
  "New games": async (connection, token, timed) =>
    assert.equal((await timed(startGame(connection, "hangman", undefined, token))).ranked, true),
};

export default function scale(settings) {
  return inScratchFolder(async (folder) => {
    const fileOf = ({ games }) => join(folder, `${games}.db`);
    for (const size of SIZES) await seed(fileOf(size), size);

    // The writes would soon make the small database a large one, so each of its runs gets a copy.
    const onCopy = (scratch) => {
      copyFileSync(fileOf(SIZES[0]), join(scratch, "copy.db"));
      return parlor({ database: join(scratch, "copy.db") })(scratch);
    };
    function caseOf(size, round) {
      const token = () => tokenOf(Math.floor(Math.random() * size.players));
      return {
        servers: [size === SIZES[0] ? onCopy : parlor({ database: fileOf(size) })],
        client: overHttp((connection) => (timed) => round(connection, token(), timed)),
      };
    }

    const nameOf = (load, { games }) => `${load}, ${whole(games)} games`;
    const results = {};
    // Reads come first, while each player still has ten games on average at both sizes.
    for (const [load, round] of Object.entries({ ...READS, ...WRITES })) {
      const cases = SIZES.map((size) => [nameOf(load, size), caseOf(size, round)]);
      Object.assign(results, await compare(Object.fromEntries(cases), settings));
    }
    const small = (name) => results[nameOf(name.split(", ")[0], SIZES[0])];
    printRates(
      "A hundred times the data",
      results,
      "÷ the small one",
      ({ rate }, name) => rate / small(name).rate,
    );
  });
}
