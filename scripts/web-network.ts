// Puts Parlor and its web app on the local network, and prints the address for phones.
import { networkInterfaces } from "node:os";
import { packageFile } from "../src/package-files";
import { spawnServer } from "./lib/parlor";
import { runScript } from "./lib/script";
import { buildWebApp } from "./lib/web";

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

runScript(async () => {
  const settings = {
    PORT: "3000",
    LOG_LEVEL: "warn",
    ...process.env,
    HOST: "0.0.0.0",
    PARLOR_WEB_DIR: await buildWebApp(),
  };
  const serve = [process.execPath, packageFile("dist", "cli.js"), "serve"] as const;
  const server = await spawnServer(settings, serve, { cwd: packageFile(".") });
  server.child.stdout?.pipe(process.stdout);
  server.child.stderr?.pipe(process.stderr);

  const { port } = new URL(server.url);
  const addresses = networkAddresses();
  console.log(
    addresses.length > 0
      ? "\nOpen Parlor here, on this computer and on any phone on the same network:\n"
      : "\nThis computer is on no network, so only it can open Parlor:\n",
  );
  for (const address of addresses.length > 0 ? addresses : ["localhost"]) {
    console.log(`    http://${address}:${port}/play/`);
  }
  console.log("\nCtrl-C stops it. Classes, lists and scores are kept for next time.");
  if ((await server.ended).code) throw new Error("Parlor has stopped.");
});
