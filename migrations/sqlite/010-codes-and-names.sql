-- A group's join code expires. One that exists already lasts a week more.
ALTER TABLE groups ADD COLUMN join_expires_at BIGINT;
UPDATE groups SET join_expires_at = (unixepoch() + 7 * 86400) * 1000 WHERE join_seed IS NOT NULL;

-- A game's code now lasts until the game ends. The server fills in the hashes when it starts.
INSERT INTO join_codes (target_id, kind, hash)
SELECT id, 'game', '!' || id FROM games
WHERE id IN (SELECT game_id FROM seats WHERE status = 'active') AND snapshot LIKE '%"invite":"%'
  AND id NOT IN (SELECT target_id FROM join_codes);

-- A member's name without its case and accents. The server fills these in too.
ALTER TABLE members ADD COLUMN name_key TEXT;
CREATE INDEX members_by_name_key ON members (group_id, name_key);
CREATE INDEX members_without_name_key ON members (player_id) WHERE name_key IS NULL;

-- Whether the player gave names to this game's local seats. Of the games so far, any may have them.
ALTER TABLE seats ADD COLUMN may_have_named INTEGER NOT NULL DEFAULT 1;
