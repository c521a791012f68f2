-- A claim names an answer and how many dates had it already, so that two dates drawn at the same
-- moment can't both take it. Older puzzles have none.
ALTER TABLE daily_puzzles ADD COLUMN claim TEXT;
CREATE UNIQUE INDEX daily_puzzles_by_claim ON daily_puzzles (game, claim);
