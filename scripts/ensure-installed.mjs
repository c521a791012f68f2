// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the lockfile.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  if (folder === "" || optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

if (!Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  console.log(
    "Installing the dependencies. Where SQLite has to be compiled, this takes a minute or two.",
  );
  execSync("npm ci --include=dev", { stdio: "inherit" });
}
