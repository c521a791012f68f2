import { type Flags, readConfig, withoutPassword } from "../../config";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { explaining } from "../../errors";
import { createLogger } from "../../log";
import { loadHostWords } from "../../server";
import { createParlor, type Parlor } from "../../services/core/parlor";
import { FEATURES } from "../../services/features";
import { openWithoutMigrating } from "../../storage/open";
import { english } from "../../wording/say";

export interface Options extends Flags {
  readonly json?: boolean;
  readonly name?: string;
  readonly yes?: boolean;
}

/** Runs a command on the use cases that a server has, with no HTTP and no chores. */
export async function withParlor(
  flags: Flags,
  command: (parlor: Parlor, database: string) => Promise<void>,
): Promise<void> {
  const config = readConfig(process.env, flags);
  const { database, secret, retentionDays, registration } = config;
  const hostWords = await loadHostWords(config, createLogger("silent"));
  const db = await explaining(`Can't open ${withoutPassword(database)} (DATABASE_URL)`, () =>
    openWithoutMigrating(database),
  );
  try {
    const settings = { hostWords, secret, retentionDays, registration };
    await command(createParlor({ db, now: Date.now, features: FEATURES, ...settings }), database);
  } finally {
    await db.close();
  }
}

/** A refusal ends the command, with its cause. */
export function orFail<Result>(result: Result | Refusal): Result {
  if (isRefusal(result)) throw new Error(english(result.detail));
  return result;
}
