import {
  type GroupWord,
  keyOfWord,
  WORD_STATUSES,
  type WordRecord,
  type WordStatus,
} from "../../domain/term/words";
import { itemAt } from "../../domain/random";
import { deleteSome, type Driver, type Statement } from "../driver";

/** Whose records these are. */
export interface Learner {
  readonly playerId: string;
  /** Empty for a managed player, whose records go with them when they are moved. */
  readonly groupId: string;
}

export function learnerOf(playerId: string, groupId: string, isManaged: boolean): Learner {
  return { playerId, groupId: isManaged ? "" : groupId };
}

export interface StoredRecord extends WordRecord {
  readonly version: number;
  /** The group whose counts include it. Null while its player is in none. */
  readonly countedIn: string | null;
}

/** Where a word stands in a list: some numbers, the lowest first, and then its key. */
export interface WordPlace {
  readonly ranks: readonly number[];
  readonly key: string;
}

const strengthOf = (status: WordStatus) => WORD_STATUSES.indexOf(status);

export function placeOfRecord(record: WordRecord): WordPlace {
  return { ranks: [strengthOf(record.status), record.lastPlayedAt], key: keyOfWord(record) };
}

export function placeOfGroupWord(word: GroupWord): WordPlace {
  return { ranks: [-word.weak, -word.learning, word.known], key: keyOfWord(word) };
}

async function readRecordsWhere(
  db: Driver,
  { playerId, groupId }: Learner,
  { sql, params }: Statement,
): Promise<StoredRecord[]> {
  const rows = await db.read<Omit<StoredRecord, "status"> & { strength: number }>(
    `SELECT version, answer, clue, language, strength, played, won,
       last_played_at AS "lastPlayedAt", counted_in AS "countedIn"
     FROM word_records WHERE player_id = ? AND group_id = ? ${sql}`,
    [playerId, groupId, ...params],
  );
  return rows.map(({ strength, ...row }) => ({ ...row, status: itemAt(WORD_STATUSES, strength) }));
}

export async function findRecord(db: Driver, learner: Learner, key: string) {
  return (await readRecordsWhere(db, learner, { sql: "AND word = ?", params: [key] })).at(0);
}

/** Weakest first, and then longest unplayed first. */
export function readRecords(
  db: Driver,
  learner: Learner,
  after: WordPlace | null,
  limit: number,
  status?: WordStatus,
) {
  const strongest = strengthOf(status ?? "known");
  const { ranks, key } = after ?? { ranks: [strengthOf(status ?? "weak"), -1], key: "" };
  return readRecordsWhere(db, learner, {
    sql: `AND (strength, last_played_at, word) > (?, ?, ?) AND strength <= ?
          ORDER BY strength, last_played_at, word LIMIT ?`,
    params: [...ranks, key, strongest, limit],
  });
}

export function readRecordsNotCountedIn(
  db: Driver,
  learner: Learner,
  groupId: string | null,
  limit: number,
) {
  const sql = "AND coalesce(counted_in, '') <> ? ORDER BY word LIMIT ?";
  return readRecordsWhere(db, learner, { sql, params: [groupId ?? "", limit] });
}

/** Provided that it is still as it was read. The group's counts change with it. */
export function saveRecord(
  { playerId, groupId }: Learner,
  before: StoredRecord | undefined,
  after: StoredRecord,
): Statement[] {
  const { version, answer, clue, language, status, played, won, lastPlayedAt, countedIn } = after;
  const changing = [version, clue, language, strengthOf(status), played, won, lastPlayedAt];
  const params = [...changing, countedIn, playerId, groupId, keyOfWord(after)];
  const saving = before
    ? {
        sql: `UPDATE word_records SET version = ?, clue = ?, language = ?, strength = ?, played = ?,
                won = ?, last_played_at = ?, counted_in = ?
              WHERE player_id = ? AND group_id = ? AND word = ? AND version = ?`,
        params: [...params, before.version],
      }
    : {
        sql: `INSERT INTO word_records (version, clue, language, strength, played, won,
                last_played_at, counted_in, player_id, group_id, word, answer)
              VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        params: [...params, answer],
      };
  return [
    { ...saving, guard: "row" },
    ...(before ? addToGroupWord(before, -1) : []),
    ...addToGroupWord(after, 1),
    ...(before?.countedIn && before.countedIn !== countedIn ? [deleteIfUnmet(before)] : []),
  ];
}

function addToGroupWord(record: StoredRecord, amount: number): Statement[] {
  const { countedIn, answer, clue, language, status } = record;
  if (countedIn === null) return [];
  const amounts = WORD_STATUSES.map((counted) => (counted === status ? amount : 0));
  const sql = `
    INSERT INTO group_words (group_id, word, answer, clue, language, weak, learning, known)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (group_id, word) DO UPDATE
    SET clue = coalesce(excluded.clue, group_words.clue), weak = group_words.weak + excluded.weak,
      learning = group_words.learning + excluded.learning, known = group_words.known + excluded.known`;
  const newClue = amount > 0 ? clue : null;
  return [{ sql, params: [countedIn, keyOfWord(record), answer, newClue, language, ...amounts] }];
}

// The sum is below zero if the group's words were erased before the record left them.
function deleteIfUnmet(record: StoredRecord): Statement {
  return {
    sql: "DELETE FROM group_words WHERE group_id = ? AND word = ? AND weak + learning + known <= 0",
    params: [record.countedIn, keyOfWord(record)],
  };
}

/** Those that most members are weak at come first. With `status`, someone has that status for each. */
export function readGroupWords(
  db: Driver,
  groupId: string,
  after: WordPlace | null,
  limit: number,
  status?: WordStatus,
) {
  return db.read<GroupWord>(
    `SELECT answer, clue, language, weak, learning, known FROM group_words WHERE group_id = ?
     ${after ? "AND (-weak, -learning, known, word) > (?, ?, ?, ?)" : ""}
     ${status ? `AND ${status} > 0` : ""} ORDER BY -weak, -learning, known, word LIMIT ?`,
    [groupId, ...(after ? [...after.ranks, after.key] : []), limit],
  );
}

/** A managed player's records go when that player does. */
export async function purgeWordsOf(db: Driver, groupId: string): Promise<boolean> {
  const ofGroup = "group_id = ? AND group_id <> ''";
  return (
    (await deleteSome(db, "word_records", "player_id, group_id, word", ofGroup, [groupId])) ||
    deleteSome(db, "group_words", "group_id, word", "group_id = ?", [groupId])
  );
}
