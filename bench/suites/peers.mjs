import { join } from "node:path";
import { compare } from "../compare.mjs";
import { echoing, FOR_TWO, playing, playingBoardgame, playingRetrySafe } from "../load/clients.mjs";
import { printRates } from "../report.mjs";
import { parlor, peer } from "../servers.mjs";

export default async function peers(settings) {
  const run = (server, client) => ({ servers: [server], client });
  const fastify = (commits) => peer("fastify", (folder) => [join(folder, "fastify.db"), commits]);
  const ticTacToe = playing("tic-tac-toe", FOR_TWO);

  const results = await compare(
    {
      Parlor: run(parlor(), ticTacToe),
      "Parlor, retry-safe": run(parlor(), playingRetrySafe("tic-tac-toe", FOR_TWO)),
      "boardgame.io, in memory": run(peer("boardgame"), playingBoardgame),
      "boardgame.io, FlatFile": {
        servers: [peer("boardgame", (folder) => [join(folder, "games")])],
        client: playingBoardgame,
        // It takes this long to get past the games that all clients start at once.
        leadInSeconds: 1.5,
      },
      "Fastify, a commit a move": run(fastify("each"), ticTacToe),
      "Fastify, grouped commits": run(fastify("grouped"), ticTacToe),
      "`node:http` echo": run(peer("echo"), echoing),
    },
    settings,
  );
  printRates(
    "Moves of Tic-tac-toe for two",
    results,
    "Parlor ÷ this",
    ({ rate }) => results.Parlor.rate / rate,
  );
}
