-- A list points to a revision, which never changes. word_list_entries.list_id and
-- games.needed_list_id now name a revision, and a list's first one has the list's own id.
-- A revision that no list points to is hidden: still being written, replaced or deleted.
CREATE TABLE word_list_revisions (
  id TEXT COLLATE "C" PRIMARY KEY,
  hidden_at BIGINT,
  language TEXT,
  entry_count INTEGER NOT NULL,
  categories TEXT NOT NULL,
  playable TEXT
);
INSERT INTO word_list_revisions
SELECT id, hidden_at, language, entry_count, categories, NULL FROM word_lists;
CREATE INDEX word_list_revisions_hidden ON word_list_revisions (hidden_at)
  WHERE hidden_at IS NOT NULL;

CREATE TABLE new_word_lists (
  id TEXT COLLATE "C" PRIMARY KEY,
  owner_id TEXT COLLATE "C" NOT NULL REFERENCES players (id),
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  revision_id TEXT COLLATE "C" NOT NULL
);
-- An id starts with the time at which it was made, in base 32.
INSERT INTO new_word_lists
SELECT id, owner_id, name,
  (strpos(symbols, substr(id, 1, 1))::BIGINT - 1) * 1099511627776 +
  (strpos(symbols, substr(id, 2, 1))::BIGINT - 1) * 34359738368 +
  (strpos(symbols, substr(id, 3, 1))::BIGINT - 1) * 1073741824 +
  (strpos(symbols, substr(id, 4, 1))::BIGINT - 1) * 33554432 +
  (strpos(symbols, substr(id, 5, 1))::BIGINT - 1) * 1048576 +
  (strpos(symbols, substr(id, 6, 1))::BIGINT - 1) * 32768 +
  (strpos(symbols, substr(id, 7, 1))::BIGINT - 1) * 1024 +
  (strpos(symbols, substr(id, 8, 1))::BIGINT - 1) * 32 +
  (strpos(symbols, substr(id, 9, 1))::BIGINT - 1) * 1,
  id
FROM word_lists, (SELECT '0123456789abcdefghjkmnpqrstvwxyz' AS symbols) AS alphabet
WHERE owner_id IS NOT NULL;
DROP TABLE word_lists;
ALTER TABLE new_word_lists RENAME TO word_lists;
CREATE INDEX word_lists_by_owner ON word_lists (owner_id, id);
