import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../src/errors";
import type { PublicPuzzle } from "../../../src/services/features/challenges/puzzles";
import type {
  ChallengeStanding,
  ResultRow,
} from "../../../src/services/features/challenges/results";
import { type Game, nextMove, pathOf } from "../../lib/moves";
import { compare, pointsOf, readAll } from "./audit";
import type { Player, Run } from "./playing";
import { auditWords, type WordGame } from "./term";

// A class does homework, races and practises while the servers are killed. Some leave and come back.

const MEMBERS = 12;
const NEXT_EVERY_MS = 1500;

type ChallengeGame = WordGame & {
  readonly challenge: { readonly id: string; readonly puzzle: number };
};

export interface Classroom {
  readonly teacher: Player;
  readonly group: { readonly id: string; readonly joinCode: string };
  readonly members: readonly Player[];
  readonly homeworkId: string;
  readonly raceId: string;
}

async function post<Body>(
  { client }: Run,
  by: Player | null,
  path: string,
  body: object = {},
): Promise<Body> {
  return (await client<Body>(path, { token: by?.token, body, key: randomUUID() })).body;
}

export async function openClassroom(run: Run): Promise<Classroom> {
  const newPlayer = () => post<Player>(run, null, "/players", { name: "Player" });
  const teacher = await newPlayer();
  const group = await post<Classroom["group"]>(run, teacher, "/groups", { name: "Class" });
  const members = await Promise.all(Array.from({ length: MEMBERS }, newPlayer));
  for (const member of members) await post(run, member, "/join", { joinCode: group.joinCode });

  const set = async (fields: object) => {
    const challenge = {
      name: "Challenge",
      game: "hangman",
      count: 1000,
      options: { maxWrongGuesses: 12 },
      ...fields,
    };
    return (await post<{ id: string }>(run, teacher, `/groups/${group.id}/challenges`, challenge))
      .id;
  };
  const [homeworkId, raceId] = [await set({ shuffle: true }), await set({ pace: "host" })];
  await post(run, teacher, `/challenges/${raceId}/next`);
  return { teacher, group, members, homeworkId, raceId };
}

async function hasWeakWord({ client }: Run, { group }: Classroom, { token }: Player) {
  const path = `/groups/${group.id}/words?status=weak&limit=1`;
  return (await client<{ items: unknown[] }>(path, { token })).body.items.length > 0;
}

async function playOnePuzzle(run: Run, room: Classroom, member: Player): Promise<void> {
  const challenge = `/challenges/${randomInt(2) ? room.homeworkId : room.raceId}/play`;
  const path =
    randomInt(3) === 0 && (await hasWeakWord(run, room, member))
      ? `/groups/${room.group.id}/practice`
      : challenge;
  // Two devices at once, each with a key of its own.
  let [game] = await Promise.all([post<Game>(run, member, path), post<Game>(run, member, path)]);
  while (game.status === "active" && !run.isOver) {
    if (randomInt(60) === 0) return leaveAndComeBack(run, room, member);
    const { action, body } = nextMove(game);
    game = await post<Game>(run, member, `${pathOf(game)}/${action}`, body);
  }
}

async function leaveAndComeBack(run: Run, { group }: Classroom, member: Player): Promise<void> {
  const leaving = { token: member.token, method: "DELETE" } as const;
  // A retry finds that they have left already.
  await run.client(`/groups/${group.id}/members/${member.id}`, leaving).catch((error: unknown) => {
    if (!messageOf(error).includes('"forbidden"')) throw error;
  });
  await post(run, member, "/join", { joinCode: group.joinCode });
}

export function keepClassBusy(run: Run, room: Classroom): Promise<void>[] {
  async function keep(doing: () => Promise<unknown>): Promise<void> {
    while (!run.isOver) {
      await doing().catch((error: unknown) => {
        run.ledger.problems.push(messageOf(error));
        run.isOver = true;
      });
    }
  }
  return [
    ...room.members.map((member) => keep(() => playOnePuzzle(run, room, member))),
    keep(() =>
      sleep(NEXT_EVERY_MS).then(() => post(run, room.teacher, `/challenges/${room.raceId}/next`)),
    ),
  ];
}

// Neither challenge closes, so a game is late only if the host had moved on, and then its win doesn't count.
const isWonInTime = ({ id, seats }: Game, late: ReadonlySet<string>) =>
  seats[0]?.result === "won" && !late.has(id);
const missesOf = ({ state }: Game) => 12 - state.guessesLeft;

/** A member's totals from their finished games. Only whether each was late is taken on trust. */
function recount(games: readonly ChallengeGame[], late: ReadonlySet<string>) {
  const totals = {
    points: 0,
    played: games.length,
    won: games.filter((game) => isWonInTime(game, late)).length,
    currentStreak: 0,
    bestStreak: 0,
  };
  for (const game of games.toSorted((one, other) => one.updatedAt.localeCompare(other.updatedAt))) {
    const scores = isWonInTime(game, late);
    totals.points += scores ? pointsOf(game, 0) : 0;
    totals.currentStreak = scores ? totals.currentStreak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.currentStreak);
  }
  return totals;
}

async function auditChallenge(
  run: Run,
  { teacher, members }: Classroom,
  id: string,
  games: readonly ChallengeGame[],
) {
  const read = <Item>(what: string) =>
    readAll<Item>(run.client, `/challenges/${id}/${what}`, teacher.token);
  const finished = games.filter(({ status }) => status === "finished");
  const rows: ResultRow[] = [];
  for (let from = 1; from <= 1000; from += 100)
    rows.push(...(await read<ResultRow>(`results?from=${from}`)));
  const results = rows.flatMap((row) => row.games);
  const late = new Set(results.filter((result) => result.late).map(({ gameId }) => gameId));
  compare(
    run,
    `The games in the results of ${id}`,
    results.map(({ gameId, result }) => `${gameId} ${result}`).sort(),
    games.map(({ id, seats }) => `${id} ${seats[0]?.result}`).sort(),
  );
  const goes = new Set(
    games.map(({ seats, challenge }) => `${seats[0]?.playerId} ${challenge.puzzle}`),
  );
  compare(run, `The number of games of ${id}`, games.length, goes.size);

  const standings = await read<ChallengeStanding>("standings");
  for (const member of members) {
    const own = finished.filter(({ seats }) => seats[0]?.playerId === member.id);
    const row = standings.find(({ playerId }) => playerId === member.id);
    const { points = 0, played = 0, won = 0, currentStreak = 0, bestStreak = 0 } = row ?? {};
    const { body } = await run.client<{ progress: object }>(`/challenges/${id}`, {
      token: member.token,
    });
    const found = [{ points, played, won, currentStreak, bestStreak }, body.progress];
    compare(run, `The totals of ${member.id} in ${id}`, found, Array(2).fill(recount(own, late)));
  }
  for (const { puzzle, played, won, wonByMisses } of await read<PublicPuzzle>("puzzles")) {
    const ofPuzzle = finished.filter(({ challenge }) => challenge.puzzle === puzzle);
    const misses = ofPuzzle
      .filter((game) => isWonInTime(game, late))
      .map(missesOf)
      .sort((one, other) => one - other);
    const counted = wonByMisses.flatMap((wins, count) => Array<number>(wins).fill(count));
    compare(
      run,
      `Puzzle ${puzzle} of ${id}`,
      [played, won, counted],
      [ofPuzzle.length, misses.length, misses],
    );
  }
}

/** Returns how many games and word records were recounted. */
export async function auditClassroom(run: Run, room: Classroom) {
  const all = await readAll<ChallengeGame | (WordGame & { challenge: null })>(
    run.client,
    `/groups/${room.group.id}/games`,
    room.teacher.token,
  );
  const games = all.filter((game) => game.challenge !== null);
  for (const id of [room.homeworkId, room.raceId]) {
    await auditChallenge(
      run,
      room,
      id,
      games.filter(({ challenge }) => challenge.id === id),
    );
  }
  return {
    games: games.length,
    practised: all.length - games.length,
    words: await auditWords(run, room, all),
  };
}
