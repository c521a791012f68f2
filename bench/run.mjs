import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { LOAD_CORE, pinTo } from "./servers.mjs";

const SUITES = [
  "peers",
  "games",
  "languages",
  "scale",
  "groups",
  "challenges",
  "term",
  "school",
  "streams",
  "turns",
  "start",
  "bytes",
  "postgres",
  "upgrade",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    seconds: { type: "string", default: "5" },
    "warm-up": { type: "string", default: "5" },
    pupils: { type: "string", default: "1000" },
  },
});
const settings = {
  rounds: Number(values.rounds),
  seconds: Number(values.seconds),
  warmUpSeconds: Number(values["warm-up"]),
  pupils: Number(values.pupils),
};
if (
  !positionals.every((name) => SUITES.includes(name)) ||
  !Object.values(settings).every((value) => value > 0)
) {
  console.error(
    `Usage: npm run bench -- [${SUITES.join("] [")}] [--rounds N] [--seconds N] [--warm-up N] [--pupils N]`,
  );
  process.exit(1);
}
if (process.platform !== "linux" || cpus().length < 2) {
  console.error("The benchmark needs Linux, taskset and two cores.");
  process.exit(1);
}

pinTo(LOAD_CORE);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`);
for (const name of positionals.length > 0 ? positionals : SUITES) {
  console.error(`${name}:`);
  await (await import(`./suites/${name}.mjs`)).default(settings);
}
