import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The browser named by CHROMIUM, or else the first on the PATH. */
export function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (CHROMIUM ? [CHROMIUM] : onPath).find((path) => existsSync(path));
  if (found) return found;
  console.error(
    CHROMIUM
      ? `CHROMIUM is ${CHROMIUM}, which doesn't exist.`
      : "No Chromium is on the PATH. Install it (apt-get install chromium), or set CHROMIUM to a browser's path.",
  );
  process.exit(1);
}
