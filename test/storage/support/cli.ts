import { execFile } from "node:child_process";
import { packageFile } from "../../../src/package-files";

/** Runs the command line from source, and gives `{code, output}`. */
export function runParlor(...words) {
  const options = { cwd: packageFile("."), env: { PATH: process.env.PATH } };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ["--import", "tsx", "src/cli.ts", ...words],
      options,
      (error, out, err) => resolve({ code: error ? error.code : 0, output: out + err }),
    );
  });
}
