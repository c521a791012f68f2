import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const requireSource = createRequire(join(__dirname, "sources/package.json"));

/** Loads a module or a JSON file from a package in `sources/`. */
export function loadSource<Value>(name: string): Value {
  return requireSource(name) as Value;
}

/** Loads an ES module of a package in `sources/`, by its file. */
export async function importSource<Value>(name: string): Promise<Value> {
  return (await import(pathToFileURL(sourceFile(name)).href)) as Value;
}

/** The path of a file of a package in `sources/`, whether or not the package exports it. */
export function sourceFile(name: string): string {
  return join(__dirname, "sources/node_modules", name);
}
