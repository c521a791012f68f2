import { readFileSync } from "node:fs";
import { packageFile } from "../../src/package-files";

/** The blocks of code on a page of docs/, in one language or in any. */
export function blocksOf(page: string, language = "\\w+"): string[] {
  const text = readFileSync(packageFile("docs", page), "utf8");
  const blocks = text.matchAll(new RegExp("^```" + language + "\\n(.*?)^```", "gms"));
  return [...blocks].map(([, block = ""]) => block);
}

/** The block of code in docs/hosting.md that holds `text`, so that a check runs what a host would. */
export function hostingBlock(text: string): string {
  const found = blocksOf("hosting.md").find((block) => block.includes(text));
  if (!found) throw new Error(`No block in docs/hosting.md holds ${text}`);
  return found;
}
