-- A move's receipt holds a version in place of a snapshot, and so is never packed.
-- The server moves the older receipts over when it starts.
CREATE TABLE receipts_to_upgrade (LIKE receipts);
INSERT INTO receipts_to_upgrade SELECT * FROM receipts;
ALTER TABLE receipts_to_upgrade ADD PRIMARY KEY (scope, caller_id, request_key);

TRUNCATE receipts;
ALTER TABLE receipts DROP COLUMN packed;
