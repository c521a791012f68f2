import { randomInt, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../../src/errors";
import type { Answer, Client } from "./client";
import { type Game, type Move, nextMove, pathOf } from "../../lib/moves";

export interface Player {
  readonly id: string;
  readonly token: string;
}

/** What the clients were told, to be held against the database afterwards. */
export interface Ledger {
  /** By a game's path, the events of each acknowledged version, in the order they were told. */
  readonly events: Map<string, object[]>;
  /** By a game's path, a way to send its latest move again, and the reply that it got. */
  readonly latest: Map<string, { post(): Promise<Answer<Game>>; reply: Game }>;
  readonly problems: string[];
  moves: number;
  retried: number;
  /** Retried moves that had been stored before their server died. */
  replayed: number;
}

export interface Run {
  readonly client: Client;
  readonly ledger: Ledger;
  readonly players: readonly Player[];
  isOver: boolean;
}

// Games without options are ranked, and so reach the streaks and the leaderboards.
const KINDS: readonly (readonly [game: string, options: object])[] = [
  ["hangman", {}],
  ["wheel-of-fortune", {}],
  ["tic-tac-toe", {}],
  ["lingo", {}],
  ["tic-tac-toe", { opponents: ["invited"] }],
  ["hangman", { evil: true }],
  ["wheel-of-fortune", { opponents: ["invited", "computer"], rounds: 2 }],
  ["tic-tac-toe", { opponents: ["local"] }],
  ["tic-tac-toe", { difficulty: "easy" }],
];

function note({ events }: Ledger, game: Game, told: readonly object[] = game.events): void {
  events.set(pathOf(game), [...(events.get(pathOf(game)) ?? []), ...told]);
}

/** One move in ten is sent twice at once, as an impatient client would. */
async function send({ client, ledger }: Run, game: Game, { token }: Player, move: Move) {
  const call = { token, body: move.body, key: randomUUID() };
  const post = () => client<Game>(`${pathOf(game)}/${move.action}`, call);
  const [{ body, retriedAt }, twin] = await Promise.all([post(), randomInt(10) ? null : post()]);
  if (twin && !isDeepStrictEqual(twin.body, body)) {
    ledger.problems.push(`${pathOf(game)}: one key gave two outcomes of ${move.action}`);
  }

  note(ledger, body);
  ledger.latest.set(pathOf(game), { post, reply: body });
  ledger.moves++;
  if (retriedAt !== null) ledger.retried++;
  if (retriedAt !== null && !twin && Date.parse(body.updatedAt) < retriedAt) ledger.replayed++;
  return body;
}

async function playToTheEnd(run: Run, start: Game): Promise<Game> {
  let game = start;
  while (game.status === "active" && !run.isOver) {
    const playerId = game.seats[game.turn ?? 0]?.playerId ?? game.seats[0]?.playerId;
    const mover = run.players.find(({ id }) => id === playerId);
    if (!mover) throw new Error(`${pathOf(game)}: no player is on turn`);
    game = await send(run, game, mover, nextMove(game));
  }
  return game;
}

async function playSeries(run: Run, maker: Player, guest: Player, kind: number): Promise<void> {
  const [name, body] = KINDS[kind % KINDS.length] ?? [];
  let game = (
    await run.client<Game>(`/games/${name}`, { token: maker.token, body, key: randomUUID() })
  ).body;
  note(run.ledger, game);
  const { invite } = game;
  if (invite) game = await send(run, game, guest, { action: "join", body: { invite } });
  game = await playToTheEnd(run, game);
  if (invite || run.isOver || randomInt(2)) return;

  const rematch = await send(run, game, maker, { action: "rematch", body: {} });
  const link = { version: game.version + 1, type: "rematch-made", rematchId: rematch.id };
  note(run.ledger, game, [link]);
  await playToTheEnd(run, rematch);
}

/** Each player makes one game at a time, while also a guest in their neighbour's. */
export async function keepPlaying(run: Run, maker: Player, index: number): Promise<void> {
  const guest = run.players.at(index - 1) ?? maker;
  for (let kind = index; !run.isOver; kind++) {
    await playSeries(run, maker, guest, kind).catch((error: unknown) => {
      run.ledger.problems.push(messageOf(error));
      run.isOver = true;
    });
  }
}
