-- A player may have many tokens. The one that they had takes their id.
CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  id TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO tokens SELECT token_hash, id, id, created_at FROM players ORDER BY token_hash;
CREATE INDEX tokens_by_player ON tokens (player_id, id);

-- SQLite can't drop a unique column, so the table is made again without it.
CREATE TABLE new_players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  list_count INTEGER NOT NULL DEFAULT 0,
  created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO new_players SELECT id, name, list_count, created_at FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;

-- The first outcome of any POST that carried an Idempotency-Key.
ALTER TABLE receipts RENAME TO old_receipts;
CREATE TABLE receipts (
  scope TEXT NOT NULL,
  caller_id TEXT NOT NULL,
  request_key TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  outcome TEXT NOT NULL,
  PRIMARY KEY (scope, caller_id, request_key)
);
INSERT INTO receipts
SELECT game_id, caller_id, request_key, fingerprint, created_at,
  '{"isNew":' || CASE made_game WHEN 1 THEN 'true' ELSE 'false' END ||
  ',"format":' || format || ',"match":' || snapshot || '}'
FROM old_receipts;
DROP TABLE old_receipts;
CREATE INDEX receipts_by_age ON receipts (created_at);

-- Every ranking of players. The server's own have an empty group_id.
ALTER TABLE standings RENAME TO old_standings;
CREATE TABLE standings (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  group_id TEXT NOT NULL,
  subject TEXT NOT NULL,
  period TEXT NOT NULL,
  won INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  drawn INTEGER NOT NULL,
  points BIGINT NOT NULL,
  tiebreak BIGINT NOT NULL,
  is_hidden INTEGER NOT NULL DEFAULT 0,
  expires_at BIGINT,
  PRIMARY KEY (player_id, group_id, subject, period)
) WITHOUT ROWID;
INSERT INTO standings
SELECT player_id, '', game, period, won, lost, drawn, points, 0, 0, CASE
  WHEN period LIKE 'day:%' THEN (unixepoch(substr(period, 5)) + 2 * 86400) * 1000
  WHEN period LIKE 'week:%' THEN (unixepoch(substr(period, 6)) + 8 * 86400) * 1000 END
FROM old_standings;
DROP TABLE old_standings;
CREATE INDEX standings_by_points
  ON standings (group_id, subject, period, is_hidden, points, tiebreak, player_id);
CREATE INDEX standings_by_expiry ON standings (expires_at) WHERE expires_at IS NOT NULL;

-- A ranked game that was walked away from ends the streak, once. Those up to settled_game_id have.
ALTER TABLE scores ADD COLUMN settled_game_id TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET ranked = 1 WHERE status <> 'finished' AND EXISTS (
  SELECT 1 FROM games
  WHERE id = seats.game_id AND snapshot LIKE '%"rankedSeries":true,"hinted":false%'
);
