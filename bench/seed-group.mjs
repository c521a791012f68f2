// Fills a database with one large group, by SQL. The past days of its daily challenge have their
// results, standings and counts, but not their games, which no request that is measured reads.
import { DAY_MS } from "../dist/domain/calendar.js";
import { NO_PROGRESS } from "../dist/domain/challenges/progress.js";
import { asMember, authenticate } from "../dist/services/core/access.js";
import { createChallenge } from "../dist/services/features/challenges/create.js";
import { getPuzzles } from "../dist/services/features/challenges/supply.js";
import { createGroup } from "../dist/services/features/groups/groups.js";
import { addMembers } from "../dist/services/features/groups/roster.js";
import { createPlayer } from "../dist/services/features/players/players.js";
import { digest } from "../dist/services/core/ids.js";
import { findChallenge } from "../dist/storage/challenges/challenges.js";
import { openDatabase } from "../dist/storage/open.js";
import { insertToken } from "../dist/storage/players/tokens.js";
import { parlorOn, tokenOf } from "./seed.mjs";

export const GROUP_SIZES = [1000, 100_000];
export const DAYS_PLAYED = 30;
/** The challenge opened this long ago, which leaves each member many days to begin. */
export const TODAYS_PUZZLE = 360;

const ROSTER_SIZE = 500;
const A_SCORE = "abs(random()) % 6";

/** `size` counts the owner. Member n has the token `tokenOf(n)`, and the owner is member 0. */
export async function seedGroup(file, size, { withDaily = false } = {}) {
  const db = await openDatabase(file);
  const parlor = parlorOn(db);
  async function store(...statements) {
    if (await db.commit(statements)) throw new Error("Seeding met a conflict");
  }
  const run = (sql, ...params) => store({ sql, params });
  await run("PRAGMA cache_size = -2000000");

  const owner = await authenticate(parlor, (await createPlayer(parlor, "Owner")).token);
  const { id } = await createGroup(parlor, owner, { name: "Bench" }, null);
  const ownership = await asMember(parlor, owner, id);
  const ids = [owner.id];
  while (ids.length < size) {
    const length = Math.min(ROSTER_SIZE, size - ids.length);
    const roster = Array.from({ length }, () => ({
      name: Math.random().toString(36).slice(2, 10),
    }));
    ids.push(
      ...(await addMembers(parlor, ownership, roster, null)).map(({ playerId }) => playerId),
    );
  }
  await db.commit(ids.map((id, n) => insertToken(id, { id, createdAt: 0 }, digest(tokenOf(n)))));

  const rank = (subject, period, played, points) =>
    run(
      `INSERT INTO standings (player_id, group_id, subject, period, won, lost, drawn, points, tiebreak)
       SELECT player_id, group_id, ?, ?, ?, 0, 0, ${points}, 0 FROM members`,
      ...[subject, period, played],
    );
  await rank("hangman", "all", 100, "abs(random()) % 900");

  const group = { id, size };
  if (withDaily) {
    const opensAt = new Date(Date.now() - (TODAYS_PUZZLE - 1) * DAY_MS).toISOString();
    const request = { name: "Daily", game: "lingo", pace: "daily", opensAt };
    group.dailyId = (await createChallenge(parlor, owner, ownership, request, null)).id;
    await getPuzzles(parlor, (await findChallenge(db, group.dailyId)).challenge, 1, TODAYS_PUZZLE);
    await playPastDays(run, rank, group.dailyId);
  }
  await db.close();
  return group;
}

async function playPastDays(run, rank, id) {
  const [first, last] = [TODAYS_PUZZLE - DAYS_PLAYED, TODAYS_PUZZLE - 1];
  const totals = Object.fromEntries(
    ["begun", "played", "won", "streak", "bestStreak"].map((name) => [name, DAYS_PLAYED]),
  );
  const progress = {
    ...NO_PROGRESS,
    ...totals,
    version: 1,
    latestPuzzle: last,
    streakPuzzle: last,
  };
  await run(
    "INSERT INTO challenge_progress SELECT ?, player_id, 1, ? FROM members",
    id,
    JSON.stringify(progress),
  );
  await run(
    `INSERT INTO challenge_attempts
     SELECT ?, m.player_id, p.puzzle, m.player_id, 0, 0, 'won', ${A_SCORE}, ${A_SCORE}, 0, 60000, 0
     FROM members m CROSS JOIN challenge_puzzles p WHERE p.challenge_id = ? AND p.puzzle BETWEEN ? AND ?`,
    ...[id, id, first, last],
  );
  await run(
    `INSERT INTO standings (player_id, group_id, subject, period, won, lost, drawn, points, tiebreak)
     SELECT player_id, (SELECT id FROM groups), challenge_id, puzzle, 1, 0, 0, points, 0 FROM challenge_attempts`,
  );
  await rank(id, "all", DAYS_PLAYED, "abs(random()) % 150");
  for (const counter of ["'begun'", "'won ' || misses"]) {
    await run(
      `INSERT INTO challenge_counts
       SELECT challenge_id, puzzle, ${counter}, unicode(substr(player_id, -1)) % 16, count(*)
       FROM challenge_attempts GROUP BY 1, 2, 3, 4`,
    );
  }
}
