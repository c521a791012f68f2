import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "../package-files";

/** Told before each migration of a database that is in use, since one may take a while. */
export type OnMigration = (step: number, steps: number) => void;

/** The SQL that takes a database at `version` to this release's, a script for each version. */
export function migrationsAfter(version: number, dialect: "sqlite" | "postgres"): string[] {
  const files = readdirSync(packageFile("migrations", dialect))
    .filter((file) => file.endsWith(".sql"))
    .sort();
  if (version > files.length) {
    throw new Error(
      `the database is from a newer release of Parlor (schema ${version}; this one knows ` +
        `${files.length}). It was left untouched: upgrade Parlor to open it`,
    );
  }
  return files
    .slice(version)
    .map((file) => readFileSync(packageFile("migrations", dialect, file), "utf8"));
}
