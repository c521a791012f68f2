-- The definition is the challenge. The other columns repeat what has to be searched for, but for
-- is_played and deleted_at. A deleted challenge stays until all that was in it has been erased.
CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  group_id TEXT NOT NULL REFERENCES groups (id),
  version INTEGER NOT NULL,
  opens_at BIGINT NOT NULL,
  closes_at BIGINT,
  last_day INTEGER,
  needed_list_id TEXT,
  is_played INTEGER NOT NULL DEFAULT 0,
  deleted_at BIGINT,
  definition TEXT NOT NULL
);
CREATE INDEX challenges_by_group ON challenges (group_id, id);
CREATE INDEX challenges_by_needed_list ON challenges (needed_list_id) WHERE needed_list_id IS NOT NULL;
CREATE INDEX challenges_deleted ON challenges (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE challenge_puzzles (
  challenge_id TEXT NOT NULL REFERENCES challenges (id),
  puzzle INTEGER NOT NULL,
  answer TEXT NOT NULL,
  category TEXT,
  clue TEXT,
  is_built_in INTEGER NOT NULL,
  revision INTEGER NOT NULL DEFAULT 1,
  is_begun INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (challenge_id, puzzle)
) WITHOUT ROWID;

-- A member's running totals. Its version guards every write about that member in the challenge.
CREATE TABLE challenge_progress (
  challenge_id TEXT NOT NULL REFERENCES challenges (id),
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  version INTEGER NOT NULL,
  progress TEXT NOT NULL,
  PRIMARY KEY (challenge_id, player_id)
) WITHOUT ROWID;
CREATE INDEX challenge_progress_by_player ON challenge_progress (player_id);

-- A member's one go at a puzzle. From result on, the columns are set when its game ends.
CREATE TABLE challenge_attempts (
  challenge_id TEXT NOT NULL,
  player_id TEXT NOT NULL,
  puzzle INTEGER NOT NULL,
  game_id TEXT NOT NULL,
  timed_from BIGINT NOT NULL,
  is_late INTEGER NOT NULL,
  result TEXT,
  points BIGINT,
  misses INTEGER,
  hints INTEGER,
  ms BIGINT,
  PRIMARY KEY (challenge_id, player_id, puzzle),
  FOREIGN KEY (challenge_id, player_id) REFERENCES challenge_progress (challenge_id, player_id)
    ON DELETE CASCADE
) WITHOUT ROWID;

-- Each count is spread over shards, so that no row is the whole group's. Puzzle 0 counts members.
CREATE TABLE challenge_counts (
  challenge_id TEXT NOT NULL REFERENCES challenges (id),
  puzzle INTEGER NOT NULL,
  counter TEXT NOT NULL,
  shard INTEGER NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (challenge_id, puzzle, counter, shard)
) WITHOUT ROWID;
