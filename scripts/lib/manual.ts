import { readFileSync } from "node:fs";
import { packageFile } from "../../src/package-files";

/** The block of code in docs/hosting.md that holds `text`, so that a check runs what a host would. */
export function hostingBlock(text: string): string {
  const page = readFileSync(packageFile("docs", "hosting.md"), "utf8");
  const blocks = [...page.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, block = ""]) => block);
  const found = blocks.find((block) => block.includes(text));
  if (!found) throw new Error(`No block in docs/hosting.md holds ${text}`);
  return found;
}
