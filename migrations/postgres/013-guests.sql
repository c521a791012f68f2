-- 1 for a player who was made by typing a name beside a game's code.
ALTER TABLE players ADD COLUMN is_guest INTEGER NOT NULL DEFAULT 0;
