// Serves the web app against the Parlor at PARLOR_URL. Arguments, such as --port, go to Vite.
import { packageFile } from "../src/package-files";
import { spawnServer } from "./lib/parlor";
import { run } from "./lib/programs";
import { runScript } from "./lib/script";
import { runWebScript, VITE, WEB } from "./lib/web";

const url = (process.env.PARLOR_URL || "http://localhost:3000").replace(/\/$/, "");

async function isAnswering(): Promise<boolean> {
  try {
    const response = await fetch(`${url}/health`, { signal: AbortSignal.timeout(5000) });
    return ((await response.json()) as { status?: string }).status === "ok";
  } catch {
    return false;
  }
}

runScript(async () => {
  await runWebScript("generate");
  if (await isAnswering()) {
    console.log(`Using the Parlor at ${url}.`);
  } else if (process.env.PARLOR_URL) {
    console.warn(`No Parlor answers at ${url} yet. Start one there, or unset PARLOR_URL.`);
  } else {
    const settings = {
      ...process.env,
      HOST: "127.0.0.1",
      PORT: new URL(url).port,
      LOG_LEVEL: "silent",
    };
    await spawnServer(settings, undefined, { cwd: packageFile(".") });
    console.log(`Started a Parlor at ${url}. It stops when this command does.`);
  }
  await run([...VITE, ...process.argv.slice(2)], { cwd: WEB }, { PARLOR_URL: url });
});
