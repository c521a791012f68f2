import { isDeepStrictEqual } from "node:util";
import { ENGINES } from "../../../src/domain/games/registry";
import { messageOf } from "../../../src/errors";
import type { Ranking } from "../../../src/services/features/scores/leaderboards";
import type { Page } from "../../../src/services/core/paging";
import type { Scoreboard } from "../../../src/services/features/scores/scoreboards";
import type { Client } from "./client";
import { type Game, pathOf } from "../../lib/moves";
import type { Player, Run } from "./playing";

export async function readAll<Item>(client: Client, path: string, token?: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor = ""; ;) {
    const { body } = await client<Page<Item>>(
      `${path}${path.includes("?") ? "&" : "?"}limit=100${cursor}`,
      { token },
    );
    items.push(...body.items);
    if (body.nextCursor === null) return items;
    cursor = `&cursor=${body.nextCursor}`;
  }
}

/** The contract's rule, written again so that the server's isn't checked against itself. */
export function pointsOf({ game, state, seats }: Game, seat: number): number {
  const result = seats[seat]?.result;
  if (game === "wheel-of-fortune") return state.banked[seat] ?? 0;
  if (game === "tic-tac-toe") return Number(result === "drawn");
  return result === "won" ? 1 + state.guessesLeft : 0;
}

function recount(oldestFirst: readonly Game[], playerId: string) {
  const score = { played: 0, won: 0, lost: 0, drawn: 0, points: 0 };
  const streaks = { currentStreak: 0, bestStreak: 0 };
  for (const game of oldestFirst) {
    const seat = game.seats.findIndex((held) => held.playerId === playerId);
    const result = game.seats[seat]?.result;
    if (!result || game.options.opponents?.includes("local")) continue;
    score.played++;
    score[result]++;
    if (!game.ranked) continue;
    score.points += pointsOf(game, seat);
    streaks.currentStreak = result === "won" ? streaks.currentStreak + 1 : 0;
    streaks.bestStreak = Math.max(streaks.bestStreak, streaks.currentStreak);
  }
  return { score, streaks };
}

export function compare({ ledger }: Run, what: string, found: unknown, expected: unknown): void {
  if (isDeepStrictEqual(found, expected)) return;
  ledger.problems.push(`${what} is ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
}

/** Every move was retried until it was answered, so a history is what was acknowledged, exactly. */
export async function auditHistories(run: Run): Promise<void> {
  for (const [path, acknowledged] of run.ledger.events) {
    await run.client<{ events: object[] }>(`${path}/history`).then(
      ({ body }) => compare(run, `The history of ${path}`, body.events, acknowledged),
      (error: unknown) => run.ledger.problems.push(messageOf(error)),
    );
  }
}

/**
 * A key must not make its move again, however many servers have died since. It gives the game as it
 * stands now, which is the first reply unless the game went on, as the one that a rematch made does.
 */
export async function auditReceipts(run: Run): Promise<void> {
  for (const [path, { post, reply }] of run.ledger.latest) {
    await post().then(
      ({ body }) => {
        const what = `The repeated move in ${path}`;
        if (pathOf(reply) === path) return compare(run, what, body, reply);
        compare(
          run,
          what,
          [body.id, body.events],
          [reply.id, run.ledger.events.get(pathOf(reply))],
        );
      },
      (error: unknown) => run.ledger.problems.push(messageOf(error)),
    );
  }
}

/** Returns the number of results that were recounted. */
export async function auditScores(run: Run, { id, token }: Player): Promise<number> {
  const games = (await readAll<Game>(run.client, "/me/games", token)).reverse();
  const { body: scoreboard } = await run.client<Scoreboard>(`/players/${id}/scoreboard`);
  let results = 0;
  for (const { name } of ENGINES) {
    const ofKind = games.filter(({ game }) => game === name);
    const { score, streaks } = recount(ofKind, id);
    compare(run, `The ${name} score of ${id}`, scoreboard.games[name], { ...score, ...streaks });
    results += score.played;

    const ranked = ofKind.filter((game) => game.ranked);
    const rankings = await readAll<Ranking>(run.client, `/leaderboards/${name}`);
    const own = rankings.find(({ playerId }) => playerId === id);
    const { played = 0, won = 0, lost = 0, drawn = 0, points = 0 } = own ?? {};
    const standing = { played, won, lost, drawn, points };
    compare(run, `The ${name} standing of ${id}`, standing, recount(ranked, id).score);
  }
  return results;
}
