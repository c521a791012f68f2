// A client connects, and gives `round(timed)`: one game, or one request, of the load.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { io } from "socket.io-client";
import { openConnection } from "./connection.mjs";
import { isOver, playOut, randomEmptyCell, retrySafely, startGame } from "./games.mjs";

export const FOR_TWO = { opponents: ["local"] };

/** `prepare` gets the connection before timing begins, and gives the round. */
export const overHttp = (prepare) => async (url) => {
  const connection = await openConnection(url);
  return { round: await prepare(connection), close: connection.close };
};

export async function newToken(connection) {
  return (await connection.send("POST", "/players", { body: { name: "Bench" }, status: 201 }))
    .token;
}

export const playing = (name, options, headersFor) =>
  overHttp((connection) => async (timed) => {
    const started = await startGame(connection, name, options);
    await playOut(connection, name, started, [], timed, headersFor);
  });

export const playingWithToken = (name, options, headersFor) =>
  overHttp(async (connection) => {
    const token = await newToken(connection);
    return async (timed) => {
      await playOut(
        connection,
        name,
        await startGame(connection, name, options, token),
        [token, token],
        timed,
        headersFor,
      );
    };
  });

export const playingRetrySafe = (name, options) => playingWithToken(name, options, retrySafely);

export const playingByInvitation = overHttp(async (connection) => {
  const tokens = [await newToken(connection), await newToken(connection)];
  return async (timed) => {
    const { id, invite } = await startGame(
      connection,
      "tic-tac-toe",
      { opponents: ["invited"] },
      tokens[0],
    );
    const joining = { body: { invite }, token: tokens[1] };
    const joined = await connection.send("POST", `/games/tic-tac-toe/${id}/join`, joining);
    await playOut(connection, "tic-tac-toe", joined, tokens, timed);
  };
});

export const echoing = overHttp((connection) => async (timed) => {
  const body = { row: 2, column: Math.random() };
  assert.equal((await timed(connection.send("POST", "/", { body }))).column, body.column);
});

/** One socket plays both seats, as one connection does on Parlor, so a move is sent out only once. */
export async function playingBoardgame(url) {
  const socket = io(`${url}/tic-tac-toe`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  await once(socket, "connect");
  function ask(event, ...parts) {
    socket.emit(event, ...parts);
    return new Promise((resolve) => socket.once(event, (_matchId, reply) => resolve(reply)));
  }

  async function round(timed) {
    const matchId = randomUUID();
    let { state } = await ask("sync", matchId, "0", undefined, 2);
    while (!state.ctx.gameover) {
      const playerID = state.ctx.currentPlayer;
      const cell = randomEmptyCell(state.G.cells);
      const action = { type: "MAKE_MOVE", payload: { type: "mark", args: [cell], playerID } };
      const next = await timed(ask("update", action, state._stateID, matchId, playerID));
      assert(next._stateID === state._stateID + 1 && next.G.cells[cell] === playerID);
      assert(isOver(next.G.cells) === Boolean(next.ctx.gameover));
      state = next;
    }
  }
  return { round, close: () => socket.close() };
}
