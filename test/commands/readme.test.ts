import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { packageFile } from "../../src/package-files";
import { scratchFolder } from "../support/database";
import { startParlor } from "../support/parlor";

const read = (page) => readFileSync(packageFile(page), "utf8");
const blocksOf = (language) =>
  [...read("README.md").matchAll(new RegExp("^```" + language + "\n(.*?)^```", "gms"))].map(
    ([, text]) => text,
  );

test("the README's curl commands work as they are written", async () => {
  const { url } = await startParlor();
  // curl's own settings send localhost:3000 to this server, and make a refusal fail the script.
  const home = scratchFolder();
  const settings = [`connect-to = "localhost:3000:${new URL(url).host}"`, "fail", 'noproxy = "*"'];
  writeFileSync(join(home, ".curlrc"), settings.join("\n"));
  const script = blocksOf("sh").filter((block) => block.includes("curl"));

  const { stdout } = await promisify(execFile)(
    "bash",
    ["-euo", "pipefail", "-c", script.join("")],
    {
      env: { ...process.env, CURL_HOME: home },
    },
  );

  expect(stdout).toContain(blocksOf("text")[0]);
  expect(stdout).toContain("You spun");
  expect(stdout).toContain("X takes row 2, column 2.");
  expect(stdout).toContain("agA--");
  expect(stdout).toMatch(/^Hangman +1 +0 +1 +0/m);
});

const PAGES = [
  "README.md",
  ...readdirSync(packageFile("docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  if (!existsSync(packageFile(target))) return false;
  if (!anchor) return true;
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-");
  return read(target)
    .match(/^#+ .*/gm)
    .map(slug)
    .includes(anchor);
}

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});
