// Fills a database with a group whose members have done all of its challenges. They have their totals
// and word records, but not their games, which no request that is measured reads.
import { DAY_MS } from "../dist/domain/calendar.js";
import { NO_PROGRESS } from "../dist/domain/challenges/progress.js";
import { asMember, authenticate } from "../dist/services/core/access.js";
import { createChallenge } from "../dist/services/features/challenges/create.js";
import { openDatabase } from "../dist/storage/open.js";
import { seedGroup } from "./seed-group.mjs";
import { parlorOn, tokenOf } from "./seed.mjs";

const WORDS_A_CHALLENGE = 10;
const PROGRESS = {
  ...NO_PROGRESS,
  version: 20,
  begun: 10,
  played: 10,
  won: 8,
  fairWins: 7,
  points: 50,
};

const wordNumbered = (n) => `word${String(n).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;

/** One challenge opened on each day up to yesterday. The members are 1 to `members`. */
export async function seedTerm(database, members, challenges, { withWords = true } = {}) {
  const { id } = await seedGroup(database, members + 1);
  const db = await openDatabase(database);
  const parlor = parlorOn(db);
  const owner = await authenticate(parlor, tokenOf(0));
  const ownership = await asMember(parlor, owner, id);
  for (let day = 1; day <= challenges; day++) {
    const puzzles = Array.from({ length: WORDS_A_CHALLENGE }, (_, at) => ({
      answer: wordNumbered(day * WORDS_A_CHALLENGE + at),
    }));
    const opensAt = new Date(Date.now() - day * DAY_MS).toISOString();
    const request = { name: `Day ${day}`, game: "hangman", puzzles, opensAt };
    await createChallenge(parlor, owner, ownership, request, null);
  }

  const progress = {
    sql: `INSERT INTO challenge_progress (challenge_id, player_id, version, progress)
          SELECT c.id, m.player_id, 20, ? FROM challenges c, members m WHERE m.role = 'member'`,
    params: [JSON.stringify(PROGRESS)],
  };
  const words = [
    `INSERT INTO word_records
     SELECT m.player_id, '', answer || ' en', 1, answer, NULL, 'en', puzzle % 3, 1, 1, 0, m.group_id
     FROM challenge_puzzles, members m WHERE m.role = 'member'`,
    `INSERT INTO group_words
     SELECT counted_in, word, answer, NULL, 'en', sum(strength = 0), sum(strength = 1), sum(strength = 2)
     FROM word_records GROUP BY word`,
  ].map((sql) => ({ sql, params: [] }));
  if (await db.commit([progress, ...(withWords ? words : [])]))
    throw new Error("Seeding met a conflict");
  await db.close();
  return { id, database, members, challenges };
}
