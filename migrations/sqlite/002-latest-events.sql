-- A copy of the latest version's events, so that reading a game touches one row.
ALTER TABLE games ADD COLUMN events TEXT NOT NULL DEFAULT '[]';
UPDATE games SET events = (
  SELECT events FROM game_events WHERE game_id = games.id AND version = games.version
);
