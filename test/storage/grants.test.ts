import { namesMadeBy } from "../../src/storage/postgres/grants";

// scripts/checks/postgres-hosts tries the revoking itself, with real roles.
test("the objects to close are those that the migrations leave", () => {
  const scripts = [
    "CREATE TABLE kept (id INT); CREATE TABLE rebuilt (id INT); -- CREATE TABLE imagined",
    `ALTER TABLE rebuilt RENAME TO old; CREATE TABLE IF NOT EXISTS next (id INT);
     DROP TABLE old; ALTER TABLE next
       RENAME TO rebuilt; ALTER TABLE kept RENAME COLUMN id TO key`,
    "CREATE SEQUENCE counter; CREATE OR REPLACE FUNCTION twice(n INT); CREATE INDEX by_key ON kept",
  ];
  expect(namesMadeBy(scripts)).toEqual(["kept", "rebuilt", "counter", "twice"]);
});
