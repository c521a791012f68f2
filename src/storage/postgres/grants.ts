import type { PoolClient } from "pg";
import { codeOf } from "../driver";
import { migrationsAfter } from "../migrations";
import { NOT_PERMITTED } from "./pool";

// Some hosts, such as Supabase, grant every new table to the roles of a public API of their own.
// Parlor may share its schema with other programs, so it takes back only what is on its own objects.

const KIND = String.raw`(?:TABLE|VIEW|SEQUENCE|FUNCTION)(?: IF (?:NOT )?EXISTS)?`;
const DEFINITION = new RegExp(
  String.raw`\b(?:CREATE (?:OR REPLACE |UNLOGGED |MATERIALIZED )?${KIND} (?<made>\w+)` +
    String.raw`|DROP (?:MATERIALIZED )?${KIND} (?<dropped>\w+)` +
    String.raw`|ALTER ${KIND} (?<from>\w+) RENAME TO (?<to>\w+))`,
  "g",
);

/** The tables, views, sequences and functions that are left after these migrations. */
export function namesMadeBy(scripts: readonly string[]): string[] {
  const names = new Set<string>();
  const sql = scripts.join("\n").replace(/--.*/g, "").replace(/\s+/g, " ");
  for (const { groups: { made, dropped, from, to } = {} } of sql.matchAll(DEFINITION)) {
    names.delete(dropped ?? from ?? "");
    const added = made ?? to;
    if (added) names.add(added);
  }
  return [...names];
}

// A null list of privileges stands for the default ones, which let anyone call a function.
const OPEN_GRANTS = `
  WITH schema AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema()),
  named AS (SELECT oid FROM pg_class WHERE relnamespace IN (TABLE schema) AND relname = ANY($1)),
  relations AS (
    TABLE named
    UNION SELECT objid FROM pg_depend JOIN pg_class ON pg_class.oid = objid
    WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass
      AND relkind = 'S' AND refobjid IN (TABLE named)
  ),
  objects AS (
    SELECT 'TABLE ' || oid::regclass::text AS object, relowner AS owner, relacl AS privileges
    FROM pg_class WHERE oid IN (TABLE relations)
    UNION ALL SELECT 'TABLE ' || attrelid::regclass::text, NULL, attacl
    FROM pg_attribute WHERE attrelid IN (TABLE relations) AND NOT attisdropped
    UNION ALL SELECT 'FUNCTION ' || oid::regprocedure::text, proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc WHERE pronamespace IN (TABLE schema) AND proname = ANY($1)
  )
  SELECT DISTINCT object, coalesce(rolname, 'PUBLIC') AS role
  FROM objects CROSS JOIN aclexplode(privileges) LEFT JOIN pg_roles ON pg_roles.oid = grantee
  WHERE (grantee = 0 OR rolname IN ('anon', 'authenticated')) AND grantee IS DISTINCT FROM owner
  ORDER BY object, role`;

/** If there is nothing to revoke, this only reads, so a role that owns nothing can start Parlor. */
export async function revokePublicGrants(client: PoolClient): Promise<void> {
  const names = ["parlor_migrations", ...namesMadeBy(migrationsAfter(0, "postgres"))];
  const openGrants = async () =>
    (await client.query<{ object: string; role: string }>(OPEN_GRANTS, [names])).rows;

  const found = await openGrants();
  if (found.length === 0) return;
  const revokes = found.map(({ object, role }) => `REVOKE ALL ON ${object} FROM ${role} CASCADE`);
  // A role that may not revoke gets an error for some objects, and only a warning for others.
  const [left] = await client.query(revokes.join(";")).then(openGrants, (error: unknown) => {
    if (codeOf(error) === NOT_PERMITTED) return found;
    throw error;
  });
  if (!left) return;
  throw new Error(
    `${left.object} is open to ${left.role}, and this role can't revoke that. ` +
      "Start Parlor once as the role that owns the schema",
  );
}
