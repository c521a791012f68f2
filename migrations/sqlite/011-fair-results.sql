-- A win after the host has moved on counts in no total. Only the time of the host's latest call was
-- kept, so for any earlier call, a late game is taken to have ended after it.
ALTER TABLE challenge_attempts ADD COLUMN had_host_moved_on INTEGER NOT NULL DEFAULT 0;
UPDATE challenge_attempts SET had_host_moved_on = 1
FROM (
  SELECT id,
    definition ->> '$.called.puzzle' AS called_puzzle, definition ->> '$.called.at' AS called_at
  FROM challenges
) AS c
WHERE challenge_id = c.id AND is_late = 1 AND result IS NOT NULL
  AND (c.called_puzzle > puzzle + 1 OR (c.called_puzzle > puzzle AND timed_from + ms >= c.called_at));

-- Such a win comes off the totals, and a win in time with no hint and no points gets its one point.
CREATE TEMPORARY TABLE corrections AS
SELECT challenge_id, player_id, puzzle, misses, had_host_moved_on AS wins, 1 - had_host_moved_on AS points
FROM challenge_attempts
WHERE result = 'won' AND (had_host_moved_on = 1 OR (is_late = 0 AND hints = 0 AND points = 0));

UPDATE challenge_attempts SET points = 1
WHERE result = 'won' AND is_late = 0 AND hints = 0 AND points = 0;

UPDATE challenge_progress SET progress = json_set(progress,
  '$.won', (progress ->> 'won') - c.wins, '$.points', (progress ->> 'points') + c.points)
FROM (
  SELECT challenge_id, player_id, sum(wins) AS wins, sum(points) AS points
  FROM corrections GROUP BY challenge_id, player_id
) AS c
WHERE challenge_progress.challenge_id = c.challenge_id AND challenge_progress.player_id = c.player_id;

UPDATE standings SET won = won - c.wins, lost = lost + c.wins, points = standings.points + c.points
FROM (
  SELECT challenge_id, player_id, CAST(puzzle AS TEXT) AS period, wins, points FROM corrections
  UNION ALL
  SELECT challenge_id, player_id, 'all', sum(wins), sum(points)
  FROM corrections GROUP BY challenge_id, player_id
) AS c
WHERE standings.player_id = c.player_id AND standings.subject = c.challenge_id
  AND standings.period = c.period;

-- A count is the sum of its shards, so any one of them can take the difference.
WITH counted AS (
  SELECT c.challenge_id, c.puzzle, c.misses
  FROM corrections c JOIN challenge_progress p USING (challenge_id, player_id)
  WHERE c.wins = 1 AND p.progress LIKE '%"isCounted":true%'
)
INSERT INTO challenge_counts (challenge_id, puzzle, counter, shard, amount)
SELECT challenge_id, puzzle, 'won ' || misses, 0, -count(*) FROM counted GROUP BY challenge_id, puzzle, misses
UNION ALL
SELECT challenge_id, puzzle, 'ended', 0, count(*) FROM counted GROUP BY challenge_id, puzzle
ON CONFLICT (challenge_id, puzzle, counter, shard)
DO UPDATE SET amount = challenge_counts.amount + excluded.amount;

DROP TABLE corrections;

-- A game among strangers now knows which seats have yet to move. These events begin every first move.
WITH numbers (seat) AS (VALUES (0), (1), (2), (3), (4), (5))
UPDATE games SET snapshot = '{"yetToMove":[' || unmoved.seats || '],' || substr(games.snapshot, 2)
FROM (
  SELECT g.id, group_concat(seat, ',') AS seats
  FROM games g CROSS JOIN numbers
  WHERE g.deadline IS NOT NULL
    AND g.snapshot LIKE '%"seatedBy":"anyone"%' AND g.snapshot LIKE '%"status":"active"%'
    AND NOT EXISTS (
      SELECT 1 FROM game_events e WHERE e.game_id = g.id AND (
        e.events LIKE '%"type":"marked","seat":' || seat || '%'
        OR e.events LIKE '%"type":"spun","seat":' || seat || '%'
        OR e.events LIKE '%"type":"solve-tried","seat":' || seat || '%'))
  GROUP BY g.id
) AS unmoved
WHERE games.id = unmoved.id;
