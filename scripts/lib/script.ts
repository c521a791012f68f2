import { messageOf } from "../../src/errors";
import { cleanUp } from "./cleanup";

/** Runs a script. Whether it ends, fails or is interrupted, nothing that it started is left. */
export function runScript(main: () => Promise<void>): void {
  const interrupted = new Promise<never>((_, reject) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.on(signal, () => reject(new Error(`Stopped by ${signal}`)));
    }
  });
  Promise.race([main(), interrupted])
    .finally(cleanUp)
    .then(
      () => process.exit(),
      (error: unknown) => {
        console.error(messageOf(error));
        process.exit(1);
      },
    );
}

/** Runs the checks in order, and stops at the first that fails. */
export async function runChecks(checks: Record<string, () => Promise<void>>): Promise<void> {
  for (const [name, check] of Object.entries(checks)) {
    await check().catch((error: unknown) => {
      throw new Error(`failed: ${name}\n${error instanceof Error ? error.stack : String(error)}`);
    });
    console.log(`ok: ${name}`);
  }
}
