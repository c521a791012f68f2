-- A finished game is one row: its snapshot and all of its events, compressed.
CREATE TABLE finished_games (
  id TEXT COLLATE "C" PRIMARY KEY,
  version INTEGER NOT NULL,
  format INTEGER NOT NULL,
  tokenless INTEGER NOT NULL,
  updated_at BIGINT NOT NULL,
  packed BYTEA NOT NULL
);
CREATE INDEX finished_games_tokenless ON finished_games (id) WHERE tokenless = 1;

-- The receipts of a finished game's moves, together in one row.
ALTER TABLE receipts ADD COLUMN packed BYTEA;

-- Games that have ended, and wait to be packed. Of those stored so far, any may have.
CREATE TABLE games_to_pack (
  id TEXT COLLATE "C" PRIMARY KEY
);
INSERT INTO games_to_pack SELECT id FROM games ORDER BY id;
