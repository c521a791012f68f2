// Serves examples/web against the Parlor at PARLOR_URL. Arguments, such as --port, go to Vite.
import { install, ROOT, runNode, runWebScript, startParlor, VITE, WEB } from "./web/processes.mjs";

const url = (process.env.PARLOR_URL || "http://localhost:3000").replace(/\/$/, "");

async function isAnswering() {
  try {
    const response = await fetch(`${url}/health`, { signal: AbortSignal.timeout(5000) });
    return (await response.json()).status === "ok";
  } catch {
    return false;
  }
}

await install(WEB);
await runWebScript("generate");

if (await isAnswering()) {
  console.log(`Using the Parlor at ${url}.`);
} else if (process.env.PARLOR_URL) {
  console.warn(`No Parlor answers at ${url} yet. Start one there, or unset PARLOR_URL.`);
} else {
  await install(ROOT);
  await startParlor(["--port", new URL(url).port]).catch(() => process.exit(1));
  console.log(`Started a Parlor at ${url}. It stops when this command does.`);
}

await runNode([VITE, ...process.argv.slice(2)], WEB, { PARLOR_URL: url });
process.exit();
