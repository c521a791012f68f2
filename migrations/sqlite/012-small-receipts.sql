-- A move's receipt holds a version in place of a snapshot, and so is never packed.
-- The server moves the older receipts over when it starts.
DROP INDEX receipts_by_age;
ALTER TABLE receipts RENAME TO receipts_to_upgrade;

CREATE TABLE receipts (
  scope TEXT NOT NULL,
  caller_id TEXT NOT NULL,
  request_key TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  outcome TEXT NOT NULL,
  PRIMARY KEY (scope, caller_id, request_key)
) WITHOUT ROWID;
CREATE INDEX receipts_by_age ON receipts (created_at);
