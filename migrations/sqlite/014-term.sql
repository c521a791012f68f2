-- The language of the group's challenges, unless their options or their list name one.
ALTER TABLE groups ADD COLUMN language TEXT;

-- A challenge that is for some members only has those in challenge_players.
ALTER TABLE challenges ADD COLUMN is_for_some INTEGER NOT NULL DEFAULT 0;
CREATE INDEX challenges_by_opening ON challenges (group_id, opens_at, id);

CREATE TABLE challenge_players (
  challenge_id TEXT NOT NULL REFERENCES challenges (id),
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  PRIMARY KEY (challenge_id, player_id)
) WITHOUT ROWID;
CREATE INDEX challenge_players_by_player ON challenge_players (player_id, challenge_id);

-- A member's totals now hold all that a mark in the gradebook needs.
UPDATE challenge_progress SET progress = (
  SELECT '{"late":' || count(*) FILTER (WHERE is_late = 1)
    || ',"fairWins":' || count(*) FILTER (WHERE result = 'won' AND is_late = 0 AND hints = 0) || ','
  FROM challenge_attempts a
  WHERE a.challenge_id = challenge_progress.challenge_id AND a.player_id = challenge_progress.player_id
    AND result IS NOT NULL
) || substr(progress, 2);

-- Those who were moved to another group, and stay in this one's gradebook.
CREATE TABLE moved_members (
  group_id TEXT NOT NULL REFERENCES groups (id),
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  sort_name TEXT NOT NULL,
  external_id TEXT,
  moved_at BIGINT NOT NULL,
  PRIMARY KEY (group_id, player_id)
) WITHOUT ROWID;
CREATE INDEX moved_members_by_name ON moved_members (group_id, sort_name, player_id);
CREATE INDEX moved_members_by_player ON moved_members (player_id);

-- How a player has done with one word. group_id is empty for a managed player, whose records go
-- with them from group to group. strength is 0 for weak, 1 for learning and 2 for known.
-- counted_in names the group whose row in group_words counts this record, if one does.
CREATE TABLE word_records (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  group_id TEXT NOT NULL,
  word TEXT NOT NULL,
  version INTEGER NOT NULL,
  answer TEXT NOT NULL,
  clue TEXT,
  language TEXT NOT NULL,
  strength INTEGER NOT NULL,
  played INTEGER NOT NULL,
  won INTEGER NOT NULL,
  last_played_at BIGINT NOT NULL,
  counted_in TEXT,
  PRIMARY KEY (player_id, group_id, word)
) WITHOUT ROWID;
CREATE INDEX word_records_weakest_first
  ON word_records (player_id, group_id, strength, last_played_at, word);
CREATE INDEX word_records_by_group ON word_records (group_id) WHERE group_id <> '';

-- How many of a group's members have each status for a word.
CREATE TABLE group_words (
  group_id TEXT NOT NULL,
  word TEXT NOT NULL,
  answer TEXT NOT NULL,
  clue TEXT,
  language TEXT NOT NULL,
  weak INTEGER NOT NULL,
  learning INTEGER NOT NULL,
  known INTEGER NOT NULL,
  PRIMARY KEY (group_id, word)
) WITHOUT ROWID;
CREATE INDEX group_words_weakest_first ON group_words (group_id, (-weak), (-learning), known, word);

-- The game of practice that a member has begun and not finished. The key allows only one.
CREATE TABLE practice_games (
  group_id TEXT NOT NULL REFERENCES groups (id),
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  game_id TEXT NOT NULL,
  PRIMARY KEY (group_id, player_id)
) WITHOUT ROWID;
CREATE INDEX practice_games_by_player ON practice_games (player_id);

-- When it starts, the server reads each of these games, and then adds them to the word records in
-- the order in which they ended.
CREATE TABLE word_games_to_upgrade (
  game_id TEXT PRIMARY KEY,
  ended_at BIGINT NOT NULL DEFAULT -1,
  meeting TEXT
) WITHOUT ROWID;
INSERT INTO word_games_to_upgrade (game_id)
SELECT game_id FROM group_games WHERE status = 'finished' AND game <> 'tic-tac-toe';
CREATE INDEX word_games_to_upgrade_in_order ON word_games_to_upgrade (ended_at, game_id);
