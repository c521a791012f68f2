#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { backup, copy } from "./commands/data";
import { serve } from "./commands/serve";
import { decrypt, encrypt } from "./commands/words";
import { messageOf } from "./errors";
import { packageFile } from "./package-files";

const USAGE = `Usage:
  parlor serve [--port PORT] [--host HOST] [--database FILE_OR_URL]
  parlor backup FILE [--database FILE]   Copy a live SQLite database to FILE
  parlor copy FROM TO                    Copy a SQLite file into an empty PostgreSQL database
  parlor words encrypt IN OUT            Encrypt a word list with PARLOR_WORDS_KEY
  parlor words decrypt IN                Print an encrypted word list
  parlor --help | --version

The other settings come from the environment: see docs/hosting.md.`;

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  database: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function version(): string {
  return (JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string })
    .version;
}

async function run(): Promise<void> {
  const { values: flags, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (flags.version) return console.log(version());
  if (flags.help || positionals.length === 0) return console.log(USAGE);

  const nameLength = positionals[0] === "words" ? 2 : 1;
  const name = positionals.slice(0, nameLength).join(" ");
  const operands = positionals.slice(nameLength);
  const [first = "", second = ""] = operands;

  if (name === "serve" && operands.length === 0) return serve(flags);
  if (name === "backup" && operands.length === 1) return backup(first, flags);
  if (name === "copy" && operands.length === 2) return copy(first, second);
  if (name === "words encrypt" && operands.length === 2) return encrypt(first, second);
  if (name === "words decrypt" && operands.length === 1) return decrypt(first);
  throw new Error(`"${name}" is not a command, or has the wrong number of arguments.\n\n${USAGE}`);
}

run().catch((error: unknown) => {
  console.error(`parlor: ${messageOf(error)}`);
  process.exitCode = 1;
});
