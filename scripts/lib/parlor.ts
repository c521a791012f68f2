import { pathToFileURL } from "node:url";
import { packageFile } from "../../src/package-files";
import { type Command, launch, type LaunchOptions, type Program, type Settings } from "./programs";

/** The command line, run from source. */
export const PARLOR: Command = [
  process.execPath,
  "--import",
  pathToFileURL(require.resolve("tsx")).href,
  packageFile("src", "cli.ts"),
];

export interface ServerProcess extends Program {
  readonly url: string;
}

/**
 * Runs `parlor serve`, or another command that does, and waits until it listens. By default it has
 * a free loopback port, and a new SQLite file in a folder of its own.
 */
export async function spawnServer(
  env: Settings = {},
  command: Command = [...PARLOR, "serve"],
  options: LaunchOptions = {},
): Promise<ServerProcess> {
  const server = launch(command, { PORT: "0", ...env }, options);
  const url = await server.until(() => /listening on (\S+) /.exec(server.output.stdout)?.[1]);
  return { ...server, url };
}
