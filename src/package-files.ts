import { join } from "node:path";

/** The path of a file that ships with Parlor, whatever the working directory. */
export function packageFile(...segments: string[]): string {
  return join(__dirname, "..", ...segments);
}
