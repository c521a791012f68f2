// boardgame.io with Tic-tac-toe for two. Given a folder, it stores with FlatFile; otherwise in memory.
import { createRequire } from "node:module";
import { hasLine } from "./tic-tac-toe.mjs";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const ticTacToe = {
  name: "tic-tac-toe",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  // Parlor has no undo, so the peer shouldn't pay for one.
  disableUndo: true,
  moves: {
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (hasLine(G.cells)) return { winner: ctx.currentPlayer };
    if (!G.cells.includes(null)) return { draw: true };
  },
};

const [dir] = process.argv.slice(2);
const server = Server({ games: [ticTacToe], origins: true, db: dir && new FlatFile({ dir }) });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
