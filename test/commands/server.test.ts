import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/database";
import { startParlor } from "../support/parlor";

test.each(["PORT", "PARLOR_METRICS_PORT"])("a %s in use stops the start, by name", async (name) => {
  const { port } = new URL((await startParlor()).url);
  await expect(startParlor({ env: { [name]: port } })).rejects.toThrow(
    new RegExp(`127.0.0.1:${port} \\(.*${name}\\).*already in use`),
  );
});

test("a database that can't be opened stops the start, by name", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "These are not games. ".repeat(50));
  for (const database of [folder, join(folder, "absent/parlor.db"), join(folder, "notes.txt")]) {
    await expect(startParlor({ database })).rejects.toThrow(`${database} (DATABASE_URL)`);
  }
});

test("a words file that can't be read stops the start, by name", async () => {
  const file = join(scratchFolder(), "absent.txt");
  await expect(startParlor({ env: { PARLOR_WORDS_FILE: file } })).rejects.toThrow(
    `${file} (PARLOR_WORDS_FILE)`,
  );
});
