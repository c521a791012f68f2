// Runs the storage and API suites on PostgreSQL: on the server at PARLOR_TEST_POSTGRES_URL, whose
// user must be allowed to create databases, or else on a throwaway one. Arguments go to jest.
import { startCluster } from "../lib/postgres";
import { run } from "../lib/programs";
import { runScript } from "../lib/script";

const SUITES = ["test/storage", "test/api"];

runScript(async () => {
  const given = process.argv.slice(2);
  const suites = given.some((argument) => argument.startsWith("test/")) ? [] : SUITES;
  const url = process.env.PARLOR_TEST_POSTGRES_URL || (await startCluster()).url;
  const jest = [process.execPath, require.resolve("jest/bin/jest"), ...suites, ...given] as const;
  await run(jest, {}, { PARLOR_TEST_POSTGRES_URL: url });
});
