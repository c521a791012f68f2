#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { backup, copy, restore } from "./commands/data";
import * as groups from "./commands/operator/groups";
import * as players from "./commands/operator/players";
import { stats } from "./commands/operator/stats";
import { serve } from "./commands/serve";
import { decrypt, encrypt } from "./commands/words";
import { messageOf } from "./errors";
import { packageFile } from "./package-files";

const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as {
  version: string;
};

const parlor = new Command("parlor")
  .description("Word games for a class, a party or a program. docs/settings.md lists the settings.")
  .version(version, "-v, --version")
  .option("--database <file-or-url>", "as DATABASE_URL (default: parlor.db)")
  .option("--port <port>", "for serve, as PORT (default: 3000)")
  .option("--host <host>", "for serve, as HOST. 0.0.0.0 lets phones in (default: 127.0.0.1)")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "parlor:")) })
  // These flags may stand before a command's name or after it. Either way, the command gets them.
  .hook("preAction", (root, command) => {
    for (const [name, value] of Object.entries(root.opts())) command.setOptionValue(name, value);
  });

/** A command that also answers in JSON. */
const withJson = (parent: Command, usage: string, description: string) =>
  parent.command(usage).description(description).option("--json", "print JSON");

const NAME = ["--name <text>", "only those whose name holds this, in any case"] as const;
const YES = ["--yes", "go ahead: this can't be undone"] as const;

parlor.command("serve").description("serve the API, its docs and the web app").action(serve);
withJson(parlor, "stats", "count what is stored, and its size on disk").action(stats);

const player = parlor.command("players").description("find, add, rename, let in or erase a player");
withJson(player, "list", "list the players, oldest first")
  .option(...NAME)
  .action(players.list);
withJson(player, "add <name>", "make a player with a sign-in code").action(players.add);
withJson(player, "rename <id> <name>", "give a player another name").action(players.rename);
withJson(
  player,
  "sign-in-code <id>",
  "make a new code, and end the old one and every token",
).action(players.replaceCode);
withJson(player, "erase <id>", "erase a player, with their lists and scores")
  .option(...YES)
  .action(players.erase);

const group = parlor.command("groups").description("find or erase a group");
withJson(group, "list", "list the groups and their owners, oldest first")
  .option(...NAME)
  .action(groups.list);
withJson(group, "erase <id>", "erase a group, with its managed members, challenges and games")
  .option(...YES)
  .action(groups.erase);

parlor
  .command("backup <file>")
  .description("copy a SQLite database to a new file, also while it is served")
  .action(backup);
withJson(parlor, "restore <file>", "put a backup in place of a SQLite database").action(restore);
parlor
  .command("copy <from> <to>")
  .description("copy a SQLite file into an empty PostgreSQL database")
  .action(copy);

const words = parlor.command("words").description("encrypt or decrypt the host's own words");
words
  .command("encrypt <in> <out>")
  .description("encrypt a word list with PARLOR_WORDS_KEY")
  .action(encrypt);
words.command("decrypt <in>").description("print an encrypted word list").action(decrypt);

if (process.argv.length === 2) parlor.help();
parlor.parseAsync().catch((error: unknown) => {
  console.error(`parlor: ${messageOf(error)}`);
  process.exitCode = 1;
});
