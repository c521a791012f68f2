// Runs the storage and API suites on PostgreSQL: on the server at PARLOR_TEST_POSTGRES_URL, whose
// user must be allowed to create databases, or else on a throwaway one. Arguments go to jest.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { messageOf } from "../src/errors";
import { startCluster } from "./postgres/cluster";

const SUITES = ["test/storage", "test/api"];

let jest: ChildProcess | undefined;
let isInterrupted = false;

async function runSuites(url: string): Promise<number> {
  const given = process.argv.slice(2);
  const suites = given.some((argument) => argument.startsWith("test/")) ? [] : SUITES;
  jest = spawn(process.execPath, [require.resolve("jest/bin/jest"), ...suites, ...given], {
    stdio: "inherit",
    env: { ...process.env, PARLOR_TEST_POSTGRES_URL: url },
  });
  const [code] = (await once(jest, "exit")) as [number | null];
  return code ?? 1;
}

async function main(): Promise<number> {
  const givenUrl = process.env.PARLOR_TEST_POSTGRES_URL;
  if (givenUrl) return runSuites(givenUrl);
  const cluster = await startCluster();
  try {
    return isInterrupted ? 1 : await runSuites(cluster.url);
  } finally {
    await cluster.remove();
  }
}

// A signal ends jest, and this process stays to remove the cluster.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    isInterrupted = true;
    jest?.kill(signal);
  });
}

main().then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  },
);
