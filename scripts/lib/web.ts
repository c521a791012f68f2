// What the scripts that run or test the web app share.
import { join } from "node:path";
import { packageFile } from "../../src/package-files";
import { type Command, install, run } from "./programs";

export const WEB = packageFile("web");
export const VITE: Command = [
  process.execPath,
  join(WEB, "node_modules", "vite", "bin", "vite.js"),
];

/** Installs the app's packages if they are missing, and runs one of its scripts. */
export async function runWebScript(name: string): Promise<void> {
  await install(WEB);
  await run([`npm run --silent ${name}`], { cwd: WEB, shell: true });
}

/** Builds the app for whichever Parlor serves it, and gives the folder for PARLOR_WEB_DIR. */
export async function buildWebApp(folder: string): Promise<string> {
  await install(WEB);
  const flags = ["--logLevel", "warn", "--emptyOutDir", "--outDir", folder];
  await run([...VITE, "build", ...flags], { cwd: WEB }, { PARLOR_URL: "" });
  return folder;
}
