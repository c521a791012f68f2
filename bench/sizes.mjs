import { join } from "node:path";
import { compare } from "./compare.mjs";
import { overHttp } from "./load/clients.mjs";
import { printRates, whole } from "./report.mjs";
import { GROUP_SIZES, seedGroup } from "./seed-group.mjs";
import { parlor } from "./servers.mjs";

export async function seedBothSizes(folder, options) {
  const groups = [];
  for (const size of GROUP_SIZES) {
    const database = join(folder, `${size}.db`);
    groups.push({ database, ...(await seedGroup(database, size, options)) });
  }
  return groups;
}

export const anyMemberOf = ({ size }) => Math.floor(Math.random() * size);

/** Prints each load's rate in the large group against the small. A load is `(connection, group, timed)`. */
export async function compareSizes(title, groups, loads, settings) {
  const nameOf = (load, { size }) => `${load}, ${whole(size)} members`;
  const results = {};
  for (const [load, round] of Object.entries(loads)) {
    const cases = groups.map((group) => [
      nameOf(load, group),
      {
        servers: [parlor({ database: group.database })],
        client: overHttp((connection) => (timed) => round(connection, group, timed)),
      },
    ]);
    Object.assign(results, await compare(Object.fromEntries(cases), settings));
  }
  const small = (name) => results[nameOf(name.split(", ")[0], groups[0])];
  printRates(title, results, "÷ the small one", ({ rate }, name) => rate / small(name).rate);
}

/** Reads the first five pages of a list. */
export async function readPages(connection, path, token, timed) {
  for (let page = 0, cursor = ""; page < 5; page++) {
    const { items, nextCursor } = await timed(connection.send("GET", path + cursor, { token }));
    if (items.length !== 20) throw new Error(`${path} gave ${items.length} items`);
    cursor = `&cursor=${nextCursor}`;
  }
}
