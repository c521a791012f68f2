-- A host has a row in seats too. on_turn marks whoever the next move is due from.
ALTER TABLE seats ADD COLUMN on_turn INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET on_turn = 1 WHERE status = 'active' AND player_id = (
  SELECT coalesce(
    snapshot ->> ('$.seats[' || (snapshot ->> 'turn') || '].playerId'),
    snapshot ->> '$.seats[0].playerId')
  FROM games WHERE id = seats.game_id
);
CREATE INDEX seats_on_turn ON seats (player_id, game_id) WHERE on_turn = 1;

-- The game that waits for anyone who wants these options. The key sees to it that there is only one.
CREATE TABLE open_tables (
  terms TEXT PRIMARY KEY,
  game_id TEXT NOT NULL UNIQUE
) WITHOUT ROWID;

-- On a board of ratings, in thousandths.
ALTER TABLE standings ADD COLUMN rating BIGINT;
ALTER TABLE standings ADD COLUMN deviation BIGINT;

-- A code's hash takes the server's secret, so the server fills these in when it starts.
INSERT INTO join_codes (target_id, kind, hash)
SELECT DISTINCT game_id, 'game', '!' || game_id FROM seats WHERE status = 'waiting';

-- What a stored game did not say of itself: the game before it, and why its seats quit.
UPDATE games SET snapshot = '{"previousId":"' || earlier.id || '",' || substr(games.snapshot, 2)
FROM (
  SELECT id, substr(snapshot, instr(snapshot, '"rematchId":"') + 13, 30) AS rematch_id
  FROM games WHERE snapshot LIKE '%"rematchId":"%'
) AS earlier
WHERE games.id = earlier.rematch_id AND games.format = 1;

UPDATE games SET snapshot = '{"quits":[' || quits.events || '],' || substr(games.snapshot, 2)
FROM (
  SELECT game_id, group_concat(events, ',') AS events
  FROM game_events WHERE events LIKE '%"type":"quit"%' GROUP BY game_id
) AS quits
WHERE games.id = quits.game_id AND games.format = 1;
