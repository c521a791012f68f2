import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../src/package-files";
import { scratchFolder } from "../lib/cleanup";
import { blocksOf } from "../lib/manual";
import { launch } from "../lib/programs";

const STRICTLY = "--noEmit --strict --skipLibCheck --target es2022 --module preserve".split(" ");

/** Compiles a page's TypeScript as one program, with types from the server, and gives its output. */
export async function runTypeScriptOn(page: string, url: string): Promise<string> {
  const cwd = scratchFolder();
  symlinkSync(packageFile("node_modules"), join(cwd, "node_modules"));
  const program = blocksOf(page, "ts").join("\n").replaceAll("http://localhost:3000", url);
  writeFileSync(join(cwd, "page.mts"), program);

  async function use(tool: string, ...args: string[]): Promise<string> {
    const path = packageFile("node_modules", ".bin", tool);
    const { code, stdout, stderr } = await launch([path, ...args], {}, { cwd }).ended;
    assert.equal(code, 0, stdout + stderr);
    return stdout;
  }
  await use("openapi-typescript", `${url}/openapi.yaml`, "--output", "schema.generated.ts");
  await use("tsc", ...STRICTLY, "--types", "node", "page.mts");
  return use("tsx", "page.mts");
}
