-- Each language has its own puzzle of the day. Those that exist are English.
ALTER TABLE daily_puzzles
  ADD COLUMN language TEXT COLLATE "C" NOT NULL DEFAULT 'en',
  DROP CONSTRAINT daily_puzzles_pkey,
  ADD PRIMARY KEY (game, language, date);
DROP INDEX daily_puzzles_by_claim;
CREATE UNIQUE INDEX daily_puzzles_by_claim ON daily_puzzles (game, language, claim);

ALTER TABLE daily_games
  ADD COLUMN language TEXT COLLATE "C" NOT NULL DEFAULT 'en',
  DROP CONSTRAINT daily_games_pkey,
  ADD PRIMARY KEY (player_id, game, date, language);
