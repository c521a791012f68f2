-- A deleted group stays, without its name, until all that was in it has been erased.
CREATE TABLE groups (
  id TEXT COLLATE "C" PRIMARY KEY,
  name TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  member_count INTEGER NOT NULL,
  join_seed TEXT,
  created_at BIGINT NOT NULL,
  deleted_at BIGINT
);
CREATE INDEX groups_deleted ON groups (deleted_at) WHERE deleted_at IS NOT NULL;

ALTER TABLE players ADD COLUMN managed_by TEXT COLLATE "C" REFERENCES groups (id);
ALTER TABLE players ADD COLUMN sign_in_hash TEXT COLLATE "C";
CREATE INDEX players_managed ON players (managed_by) WHERE managed_by IS NOT NULL;
CREATE UNIQUE INDEX players_by_sign_in ON players (sign_in_hash) WHERE sign_in_hash IS NOT NULL;

-- No cascade: a player leaves their groups before they can be deleted.
CREATE TABLE members (
  group_id TEXT COLLATE "C" NOT NULL REFERENCES groups (id),
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players (id),
  role TEXT NOT NULL,
  sort_name TEXT COLLATE "C" NOT NULL,
  external_id TEXT COLLATE "C",
  PRIMARY KEY (group_id, player_id)
);
CREATE INDEX members_by_name ON members (group_id, sort_name, player_id);
CREATE INDEX members_by_player ON members (player_id, group_id);
CREATE INDEX members_owning ON members (group_id, role) WHERE role = 'owner';
CREATE UNIQUE INDEX members_by_external_id ON members (group_id, external_id)
  WHERE external_id IS NOT NULL;

-- Someone has left or come back, and their games and results have yet to follow.
CREATE TABLE member_changes (
  id TEXT COLLATE "C" PRIMARY KEY,
  group_id TEXT COLLATE "C" NOT NULL,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players (id)
);
CREATE INDEX member_changes_by_player ON member_changes (player_id);

-- What each join code leads to: a group, or a game that waits.
CREATE TABLE join_codes (
  target_id TEXT COLLATE "C" PRIMARY KEY,
  kind TEXT NOT NULL,
  hash TEXT COLLATE "C" NOT NULL UNIQUE
);

CREATE TABLE group_games (
  group_id TEXT COLLATE "C" NOT NULL REFERENCES groups (id),
  game_id TEXT COLLATE "C" NOT NULL,
  game TEXT COLLATE "C" NOT NULL,
  status TEXT NOT NULL,
  PRIMARY KEY (group_id, game_id)
);
CREATE INDEX group_games_unfinished ON group_games (group_id, status, game_id)
  WHERE status <> 'finished';

ALTER TABLE seats ADD COLUMN group_id TEXT COLLATE "C";
