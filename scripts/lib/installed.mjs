import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled(root, [folder, { version, optional }]) {
  if (folder === "" || optional) return true;
  const manifest = join(root, folder, "package.json");
  return existsSync(manifest) && readJson(manifest).version === version;
}

/** The lockfile's entries that are absent, or there in another version. */
function missingPackages(root) {
  const entries = Object.entries(readJson(join(root, "package-lock.json")).packages);
  return entries.filter((entry) => !isInstalled(root, entry)).map(([, about]) => about);
}

const isTool = ({ dev, devOptional }) => dev || devOptional;

export const canServe = () => missingPackages(".").every(isTool);

/** A script builds what it needs by itself, and `npm test` needs nothing built. */
export const isInstallingForAScript = () => process.env.PARLOR_INSTALLING === "1";

export function installMissing(root = ".") {
  if (missingPackages(root).length === 0) return;
  console.log(
    root === "."
      ? "Installing the dependencies. Where SQLite has to be compiled, this takes a minute or two."
      : `Installing the dependencies of ${root}/.`,
  );
  const env = { ...process.env, PARLOR_INSTALLING: "1" };
  // Unlike `npm ci` this keeps what is there, so SQLite is compiled only once.
  execSync("npm install --include=dev --no-save", { cwd: root, env, stdio: "inherit" });
}
