import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  if (folder === "" || optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

/** The lockfile's entries that are absent, or there in another version. */
function missingPackages() {
  const entries = Object.entries(readJson("package-lock.json").packages);
  return entries.filter((entry) => !isInstalled(entry)).map(([, about]) => about);
}

const isTool = ({ dev, devOptional }) => dev || devOptional;

export const canServe = () => missingPackages().every(isTool);

/** Gives whether anything was missing. */
export function installMissing() {
  if (missingPackages().length === 0) return false;
  console.log(
    "Installing the dependencies. Where SQLite has to be compiled, this takes a minute or two.",
  );
  // Unlike `npm ci` this keeps what is there, so SQLite is compiled only once.
  execSync("npm install --include=dev --no-save", { stdio: "inherit" });
  return true;
}
