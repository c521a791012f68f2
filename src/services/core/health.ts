import { DatabaseUnavailable } from "../../storage/driver";
import type { Parlor } from "./parlor";

export function isUnavailable(error: unknown): boolean {
  return error instanceof DatabaseUnavailable;
}

/** Throws if the database doesn't answer. */
export async function checkDatabase({ db }: Parlor): Promise<void> {
  await db.read("SELECT id FROM games WHERE id = ''");
}
