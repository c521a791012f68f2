// Fastify with schema validation and Parlor's durable write: read the game, update it at the version
// read, append its event, and answer after a synchronous=FULL commit. It has no log, limits or CORS.
import { randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import Fastify from "fastify";
import { hasLine } from "./tic-tac-toe.mjs";

const [file, commits] = process.argv.slice(2);
const db = new Database(file);
db.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE games (id TEXT PRIMARY KEY, version INTEGER, snapshot TEXT);
  CREATE TABLE events (game_id TEXT, version INTEGER, events TEXT, PRIMARY KEY (game_id, version)) WITHOUT ROWID;
`);
const select = db.prepare("SELECT snapshot FROM games WHERE id = ?").pluck();
const insert = db.prepare("INSERT INTO games (version, snapshot, id) VALUES (?, ?, ?)");
const update = db.prepare(
  "UPDATE games SET version = ?, snapshot = ? WHERE id = ? AND version = ?",
);
const append = db.prepare("INSERT INTO events VALUES (?, ?, ?)");

const write = db.transaction((game) => {
  const { id, version } = game;
  const row = [version, JSON.stringify(game), id];
  const { changes } = version === 1 ? insert.run(...row) : update.run(...row, version - 1);
  if (changes > 0) append.run(id, version, JSON.stringify(game.events));
  return changes > 0;
});
const writeAll = db.transaction((games) => games.map((game) => write(game)));

let group = [];
function flush() {
  const writes = group;
  group = [];
  const stored = writeAll.immediate(writes.map(({ game }) => game));
  writes.forEach(({ resolve }, index) => resolve(stored[index]));
}

function save(game) {
  if (commits !== "grouped") return write.immediate(game);
  if (group.length === 0) setImmediate(flush);
  return new Promise((resolve) => group.push({ game, resolve }));
}

const closed = (properties) => ({
  body: {
    type: "object",
    additionalProperties: false,
    required: Object.keys(properties),
    properties,
  },
});
const coordinate = { type: "integer", minimum: 1, maximum: 3 };
const app = Fastify();

app.post(
  "/games/tic-tac-toe",
  { schema: closed({ opponents: { type: "array" } }) },
  async (request, reply) => {
    const board = [0, 1, 2].map(() => [null, null, null]);
    // Ordered by time like Parlor's ids, so that both get the same locality on disk.
    const id = Date.now().toString(36) + randomUUID();
    const events = [{ version: 1, type: "game-started" }];
    const game = {
      id,
      status: "active",
      version: 1,
      turn: 0,
      state: { board },
      events,
      options: request.body,
    };
    await save(game);
    return reply.code(201).send(game);
  },
);

const moveSchema = closed({ row: coordinate, column: coordinate });
app.post("/games/tic-tac-toe/:id/move", { schema: moveSchema }, async ({ params, body }, reply) => {
  const game = JSON.parse(select.get(params.id));
  const { board } = game.state;
  if (game.status !== "active" || board[body.row - 1][body.column - 1])
    return reply.code(422).send();

  const mark = "XO"[game.turn];
  board[body.row - 1][body.column - 1] = mark;
  const cells = board.flat();
  game.events = [{ version: ++game.version, type: "marked", seat: game.turn, mark, ...body }];
  game.status = hasLine(cells) || !cells.includes(null) ? "finished" : "active";
  game.turn = 1 - game.turn;
  return (await save(game)) ? game : reply.code(409).send();
});

console.log(`listening on ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
