import { readFileSync } from "node:fs";
import { packageFile } from "../../src/package-files";

/** The blocks of code on a page of docs/, in one language or in any. */
export function blocksOf(page: string, language = "\\w+"): string[] {
  const text = readFileSync(packageFile("docs", page), "utf8");
  const blocks = text.matchAll(new RegExp("^```" + language + "\\n(.*?)^```", "gms"));
  return [...blocks].map(([, block = ""]) => block);
}

/** The block of code on a page that holds `text`, so that a check runs what a host would. */
export function blockOn(page: string, text: string): string {
  const found = blocksOf(page).find((block) => block.includes(text));
  if (!found) throw new Error(`No block in docs/${page} holds ${text}`);
  return found;
}
