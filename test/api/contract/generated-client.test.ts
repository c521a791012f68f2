import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { startParlor } from "../../support/parlor";
import { connect, playHangman, playLingo, playTicTacToe, playWheel } from "./generated-client";

test("a client generated from the document plays each game", async () => {
  const parlor = connect((await startParlor()).url);
  expect(await playHangman(parlor)).toEqual([2, 3]);
  expect(await playWheel(parlor)).toBe(680);
  expect(await playTicTacToe(parlor)).toBe("drawn");
  expect(await playLingo(parlor)).toEqual(["not-a-word", "GUAVA"]);
});

// Jest strips types without checking them.
test("that client passes the compiler's strict checks", () => {
  const { status, stdout } = spawnSync(
    process.execPath,
    [require.resolve("typescript/bin/tsc"), "--project", join(__dirname, "tsconfig.client.json")],
    { encoding: "utf8" },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
}, 180_000);
