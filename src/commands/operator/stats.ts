import { countEverything } from "../../storage/census";
import { bytesOnDisk } from "../../storage/open";
import { print, withProgress } from "../output";
import { type Options, withParlor } from "./session";

export const stats = (options: Options) =>
  withParlor(options, async ({ db }, database) => {
    const counts = await withProgress(() => "Still counting", countEverything(db));
    const bytes = await bytesOnDisk(db, database);
    const rows = Object.entries({
      Players: counts.players,
      Groups: counts.groups,
      Challenges: counts.challenges,
      "Word lists": counts.wordLists,
      Games: counts.games,
      "Active games": counts.activeGames,
      "Megabytes on disk": Math.round(bytes / 1e5) / 10,
    });
    const lines = rows.map(([label, n]) => label.padEnd(18) + n.toLocaleString("en").padStart(13));
    print(options, { ...counts, bytes }, ...lines);
  });
