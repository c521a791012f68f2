import { choresOf } from "../../src/services/core/chores";

/** One batch of the first of these chores that has work. Says whether there may be more. */
async function doSome(parlor, verb) {
  for (const { name, run } of choresOf(parlor, null)) {
    if (name.startsWith(verb) && (await run())) return true;
  }
  return false;
}

export const purgeSome = (parlor, retentionDays) => doSome({ ...parlor, retentionDays }, "purge");
export const eraseSome = (parlor) => doSome(parlor, "erase");
