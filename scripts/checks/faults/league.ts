import { randomInt, randomUUID } from "node:crypto";
import { messageOf } from "../../../src/errors";
import type { RatedPlayer } from "../../../src/services/features/ratings/board";
import type { Page } from "../../../src/services/core/paging";
import { type Game, nextMove, pathOf } from "../../lib/moves";
import { compare, readAll } from "./audit";
import type { Player, Run } from "./playing";

// A few bots play many rated games at once while the servers are killed, so that their endings meet.

const BOTS = 6;
const GAMES_AT_ONCE = 8;
const RATED = ["tic-tac-toe", "wheel-of-fortune"];

export interface League {
  readonly host: Player;
  readonly groupId: string;
  readonly bots: readonly Player[];
  /** By a game's id, the rating changes that its last mover was told. */
  readonly told: Map<string, (number | null)[]>;
}

async function post<Body>({ client }: Run, by: Player | null, path: string, body: object = {}) {
  return (await client<Body>(path, { token: by?.token, body, key: randomUUID() })).body;
}

const changesOf = ({ seats }: Game) => seats.map(({ ratingChange }) => ratingChange);

export async function openLeague(run: Run): Promise<League> {
  const newPlayer = () => post<Player>(run, null, "/players", { name: "Bot" });
  const host = await newPlayer();
  const { id, joinCode } = await post<{ id: string; joinCode: string }>(run, host, "/groups", {
    name: "League",
  });
  const bots = await Promise.all(Array.from({ length: BOTS }, newPlayer));
  for (const bot of bots) await post(run, bot, "/join", { joinCode });
  return { host, groupId: id, bots, told: new Map() };
}

/** A game that the host seats, one that is joined by its code, or one between strangers. */
async function arrange(
  run: Run,
  { host, groupId, bots }: League,
  isForAnyone: boolean,
): Promise<Game> {
  const first = randomInt(BOTS);
  const [one, two, three] = [...bots, ...bots].slice(first) as [Player, Player, Player];
  if (isForAnyone) {
    const ask = (bot: Player) =>
      post<Game>(run, bot, "/games/tic-tac-toe", { opponents: ["anyone"], turnSeconds: 600 });
    await ask(one);
    return ask(two);
  }
  const seats = [one, two].map(({ id }) => ({ kind: "player", playerId: id }));
  if (randomInt(4)) return post<Game>(run, host, "/games/tic-tac-toe", { groupId, seats });
  const party = {
    groupId,
    seats: [...seats, { kind: "invited" }],
    puzzles: [{ answer: "Rest at ease" }],
  };
  const { joinCode } = await post<Game>(run, host, "/games/wheel-of-fortune", party);
  const { path } = await post<{ path: string }>(run, three, "/join", { joinCode });
  return (await run.client<Game>(path, { token: three.token })).body;
}

async function playOne(run: Run, league: League, isForAnyone: boolean): Promise<void> {
  let game = await arrange(run, league, isForAnyone);
  while (game.status === "active" && !run.isOver) {
    const { playerId } = game.seats[game.turn ?? 0] ?? {};
    const mover = league.bots.find(({ id }) => id === playerId) ?? null;
    const { action, body } = randomInt(4) ? nextMove(game) : { action: "quit", body: {} };
    game = await post<Game>(run, mover, `${pathOf(game)}/${action}`, body);
  }
  if (game.status === "finished") league.told.set(game.id, changesOf(game));
}

export function keepLeagueBusy(run: Run, league: League): Promise<void>[] {
  return Array.from({ length: GAMES_AT_ONCE }, async (_, table) => {
    while (!run.isOver) {
      await playOne(run, league, table === 0).catch((error: unknown) => {
        run.ledger.problems.push(messageOf(error));
        run.isOver = true;
      });
    }
  });
}

/** A rating must be 1500 plus the change of each game, once. Returns the number of rated games. */
export async function auditLeague(run: Run, { groupId, bots, told }: League): Promise<number> {
  const finished = new Map<string, Game>();
  for (const { id, token } of bots) {
    const games = await readAll<Game>(run.client, "/me/games?status=finished", token);
    for (const game of games) finished.set(game.id, game);
    for (const name of RATED) {
      for (const scope of [null, groupId]) {
        const changes = games
          .filter((game) => game.game === name && game.groupId === scope)
          .map(({ seats }) => seats.find(({ playerId }) => playerId === id)?.ratingChange ?? NaN);
        const path = `/ratings/${name}?me=true${scope ? `&groupId=${scope}` : ""}`;
        const { body } = await run.client<Page<RatedPlayer> & { me: RatedPlayer | null }>(path, {
          token,
        });
        const { rating = 1500, played = 0 } = body.me ?? {};
        const expected = [changes.reduce((sum, change) => sum + change, 1500), changes.length];
        compare(run, `The rating and games of ${id} at ${path}`, [rating, played], expected);
      }
    }
  }
  for (const [id, changes] of told) {
    const game = finished.get(id);
    compare(run, `The rating changes of ${id}`, game && changesOf(game), changes);
  }
  return finished.size;
}
