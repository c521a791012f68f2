import { PassThrough } from "node:stream";
import { createLogger, readable } from "../../src/log";
import { batchedOutput, MAX_UNWRITTEN_BYTES } from "../../src/log-output";
import { until } from "../support/waiting";

function lineFor(err) {
  const lines = [];
  createLogger("info", { write: (line) => lines.push(line) }).error({ err }, "failed");
  return lines[0];
}

test("an error is logged without the row that a driver hung on it", () => {
  const line = lineFor(Object.assign(new Error("constraint failed"), { detail: "MELLOW" }));
  expect(JSON.parse(line)).toMatchObject({ level: "error", err: { message: "constraint failed" } });
  expect(line).not.toContain("MELLOW");
});

test("a readable error has its stack, and no control characters", () => {
  expect(readable(lineFor(new Error("\x1b[2J")))).toMatch(/ERROR failed\nError: \uFFFD\[2J\n +at /);
});

test("lines for a reader that has stalled are bounded, and those dropped are counted", async () => {
  const stream = new PassThrough();
  const output = batchedOutput(stream, (line) => line);
  for (let count = 0; count < 10_000; count++) output.write(`${"x".repeat(999)}\n`);
  expect(stream.writableLength).toBeLessThan(MAX_UNWRITTEN_BYTES * 1.01);

  let text = "";
  stream.on("data", (chunk) => (text += chunk));
  await until(() => stream.writableLength === 0);
  output.write("last\n");
  await until(() => text.endsWith("last\n"));
  const lines = text.trim().split("\n");
  expect(lines.length - 2 + JSON.parse(lines.at(-2)).dropped).toBe(10_000);
});
