-- Each language has its own puzzle of the day. Those that exist are English.
ALTER TABLE daily_puzzles RENAME TO english_puzzles;
CREATE TABLE daily_puzzles (
  game TEXT NOT NULL,
  date TEXT NOT NULL,
  entries TEXT NOT NULL,
  claim TEXT,
  language TEXT NOT NULL DEFAULT 'en',
  PRIMARY KEY (game, language, date)
) WITHOUT ROWID;
INSERT INTO daily_puzzles (game, date, entries, claim)
SELECT game, date, entries, claim FROM english_puzzles;
DROP TABLE english_puzzles;
CREATE UNIQUE INDEX daily_puzzles_by_claim ON daily_puzzles (game, language, claim);

ALTER TABLE daily_games RENAME TO english_games;
CREATE TABLE daily_games (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  game TEXT NOT NULL,
  date TEXT NOT NULL,
  game_id TEXT NOT NULL,
  language TEXT NOT NULL DEFAULT 'en',
  PRIMARY KEY (player_id, game, date, language)
) WITHOUT ROWID;
INSERT INTO daily_games (player_id, game, date, game_id)
SELECT player_id, game, date, game_id FROM english_games;
DROP TABLE english_games;
