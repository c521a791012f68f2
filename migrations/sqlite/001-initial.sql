-- Times are milliseconds since 1970. Ids sort by the time they were made.

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  token_hash TEXT NOT NULL UNIQUE,
  list_count INTEGER NOT NULL DEFAULT 0,
  created_at BIGINT NOT NULL
) WITHOUT ROWID;

-- The snapshot is the game. The other columns repeat what has to be searched for.
CREATE TABLE games (
  id TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  format INTEGER NOT NULL,
  tokenless INTEGER NOT NULL,
  deadline BIGINT,
  needed_list_id TEXT,
  updated_at BIGINT NOT NULL,
  snapshot TEXT NOT NULL
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_needed_list ON games (needed_list_id) WHERE needed_list_id IS NOT NULL;
CREATE INDEX games_tokenless ON games (id) WHERE tokenless = 1;

CREATE TABLE game_events (
  game_id TEXT NOT NULL,
  version INTEGER NOT NULL,
  events TEXT NOT NULL,
  PRIMARY KEY (game_id, version)
) WITHOUT ROWID;

-- No cascade: a seat that is still in play must stop its player's deletion.
CREATE TABLE seats (
  player_id TEXT NOT NULL REFERENCES players (id),
  game_id TEXT NOT NULL,
  game TEXT NOT NULL,
  status TEXT NOT NULL,
  result TEXT,
  PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
CREATE INDEX seats_unfinished ON seats (player_id, status, game_id) WHERE status <> 'finished';

CREATE TABLE scores (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  game TEXT NOT NULL,
  won INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  drawn INTEGER NOT NULL,
  points BIGINT NOT NULL,
  current_streak INTEGER NOT NULL,
  best_streak INTEGER NOT NULL,
  PRIMARY KEY (player_id, game)
) WITHOUT ROWID;

-- Ranked results only. A period is 'all', 'week:' and its Monday, or 'day:' and its date.
CREATE TABLE standings (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  game TEXT NOT NULL,
  period TEXT NOT NULL,
  won INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  drawn INTEGER NOT NULL,
  points BIGINT NOT NULL,
  PRIMARY KEY (player_id, game, period)
) WITHOUT ROWID;
CREATE INDEX standings_by_points ON standings (game, period, points, player_id);

-- The first outcome of a request that carried an Idempotency-Key.
CREATE TABLE receipts (
  game_id TEXT NOT NULL,
  caller_id TEXT NOT NULL,
  request_key TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  made_game INTEGER NOT NULL,
  created_at BIGINT NOT NULL,
  format INTEGER NOT NULL,
  snapshot TEXT NOT NULL,
  PRIMARY KEY (game_id, caller_id, request_key)
);
CREATE INDEX receipts_by_age ON receipts (created_at);

-- A list without an owner is hidden: still being written, or deleted.
CREATE TABLE word_lists (
  id TEXT PRIMARY KEY,
  owner_id TEXT REFERENCES players (id),
  hidden_at BIGINT,
  name TEXT NOT NULL,
  language TEXT,
  entry_count INTEGER NOT NULL,
  categories TEXT NOT NULL
);
CREATE INDEX word_lists_by_owner ON word_lists (owner_id, id);
CREATE INDEX word_lists_hidden ON word_lists (hidden_at) WHERE hidden_at IS NOT NULL;

CREATE TABLE word_list_entries (
  list_id TEXT NOT NULL,
  position INTEGER NOT NULL,
  answer TEXT NOT NULL,
  category TEXT,
  clue TEXT,
  difficulty TEXT NOT NULL,
  PRIMARY KEY (list_id, position)
) WITHOUT ROWID;

CREATE TABLE daily_puzzles (
  game TEXT NOT NULL,
  date TEXT NOT NULL,
  entries TEXT NOT NULL,
  PRIMARY KEY (game, date)
) WITHOUT ROWID;

CREATE TABLE daily_games (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  game TEXT NOT NULL,
  date TEXT NOT NULL,
  game_id TEXT NOT NULL,
  PRIMARY KEY (player_id, game, date)
) WITHOUT ROWID;
