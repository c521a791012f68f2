import { newSqliteFile } from "../support/database";
import { onPostgres, openDriver } from "./support/drivers";

const SQLITE = {
  columns: `
    SELECT t.name || ' ' || (c.cid + 1) || ' ' || c.name || ' ' || iif(c.type = 'BLOB', 'bytea', lower(c.type)) ||
           iif(c."notnull" OR c.pk, ' required', '') AS line
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
  indexes: `
    SELECT t.name || iif(i."unique", ' unique', '') || iif(i.partial, ' partial', '') || ' ' ||
           (SELECT group_concat(name, ' ' ORDER BY seqno) FROM pragma_index_info(i.name)) AS line
    FROM sqlite_schema t, pragma_index_list(t.name) i WHERE t.type = 'table'`,
  references: `
    SELECT t.name || ' ' || k."table" || iif(k.on_delete = 'CASCADE', ' cascade', '') AS line
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k.seq = 0`,
};

const OWN_TABLE = `t.relnamespace = current_schema()::regnamespace AND t.relkind = 'r'
                   AND t.relname <> 'parlor_migrations'`;
const POSTGRES = {
  columns: `
    SELECT concat_ws(' ', t.relname, row_number() OVER (PARTITION BY t.oid ORDER BY c.attnum), c.attname, c.atttypid::regtype,
                     CASE WHEN c.attnotnull THEN 'required' END) AS line
    FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum > 0 AND NOT c.attisdropped
    WHERE ${OWN_TABLE}`,
  indexes: `
    SELECT concat_ws(' ', t.relname, CASE WHEN i.indisunique THEN 'unique' END,
                     CASE WHEN i.indpred IS NOT NULL THEN 'partial' END,
                     (SELECT string_agg(attname, ' ' ORDER BY attnum) FROM pg_attribute
                      WHERE attrelid = i.indexrelid AND i.indkey[attnum - 1] <> 0)) AS line
    FROM pg_class t JOIN pg_index i ON i.indrelid = t.oid WHERE ${OWN_TABLE}`,
  references: `
    SELECT concat_ws(' ', t.relname, k.confrelid::regclass,
                     CASE WHEN k.confdeltype = 'c' THEN 'cascade' END) AS line
    FROM pg_class t JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'f'
    WHERE ${OWN_TABLE}`,
};

onPostgres("both dialects' migrations", () => {
  let sqlite, postgres;
  beforeAll(async () => {
    sqlite = await openDriver(newSqliteFile());
    postgres = await openDriver();
  });
  const linesOf = async (db, sql) => (await db.read(sql)).map(({ line }) => line).sort();

  test.each(Object.keys(SQLITE))("give the same %s", async (part) => {
    const expected = await linesOf(sqlite, SQLITE[part]);
    expect(expected).not.toEqual([]);
    expect(await linesOf(postgres, POSTGRES[part])).toEqual(expected);
  });

  test("sort text keys by byte, whatever the database's locale", async () => {
    const collations = await postgres.read(`
      SELECT DISTINCT l.collname FROM pg_class t
      JOIN pg_index i ON i.indrelid = t.oid AND i.indisprimary
      JOIN pg_attribute c ON c.attrelid = i.indexrelid
      JOIN pg_collation l ON l.oid = c.attcollation WHERE ${OWN_TABLE}`);
    expect(collations).toEqual([{ collname: "C" }]);
  });
});
