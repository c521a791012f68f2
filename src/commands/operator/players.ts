import { OPERATOR, operatorOverPlayer } from "../../services/core/access";
import { ID_LENGTH } from "../../services/core/ids";
import type { Parlor } from "../../services/core/parlor";
import {
  addPlayer,
  type PlayerWithCode,
  renameAnyone,
  replaceAnyonesCode,
} from "../../services/features/operator/players";
import { deletePlayer } from "../../services/features/players/delete";
import { allPlayers } from "../../storage/census";
import { readGroupsOnlyOwnedBy } from "../../storage/groups/members";
import { type Column, harmless, print, printList, withProgress } from "../output";
import { checkName, named } from "./names";
import { type Options, orFail, withParlor } from "./session";

interface ListedPlayer {
  readonly id: string;
  readonly name: string;
  readonly managedBy: string | null;
  readonly createdAt: string;
}

const COLUMNS: Column<ListedPlayer>[] = [
  ["Id", ID_LENGTH, ({ id }) => id],
  ["Created", 10, ({ createdAt }) => createdAt.slice(0, 10)],
  ["Managed by group", ID_LENGTH, ({ managedBy }) => managedBy ?? "-"],
  ["Name", 0, ({ name }) => name],
];

const find = async (parlor: Parlor, id: string) =>
  orFail(await operatorOverPlayer(parlor, OPERATOR, id));

function printCode(options: Options, player: PlayerWithCode, advice: string): void {
  const { id, name, signInCode } = player;
  const lines = [`Id:            ${id}`, `Name:          ${name}`, `Sign-in code:  ${signInCode}`];
  print(options, player, ...lines, "", advice);
}

export const list = (options: Options) =>
  withParlor(options, ({ db }) => {
    async function* listed(): AsyncGenerator<ListedPlayer> {
      for await (const { id, name, managedBy, createdAt } of named(allPlayers(db), options.name)) {
        yield { id, name, managedBy, createdAt: new Date(createdAt).toISOString() };
      }
    }
    return printList(options, COLUMNS, listed());
  });

export const add = (name: string, options: Options) =>
  withParlor(options, async (parlor) => {
    await checkName(name);
    const player = orFail(await addPlayer(parlor, OPERATOR, name));
    printCode(options, player, "The code is shown only now. They type it into the web app.");
  });

export const rename = (id: string, name: string, options: Options) =>
  withParlor(options, async (parlor) => {
    await checkName(name);
    const player = await find(parlor, id);
    const renamed = orFail(await renameAnyone(parlor, player, name));
    print(options, renamed, `Renamed ${player.name} to ${renamed.name}.`);
  });

export const replaceCode = (id: string, options: Options) =>
  withParlor(options, async (parlor) => {
    const player = orFail(await replaceAnyonesCode(parlor, await find(parlor, id)));
    printCode(options, player, "The old code has ended, and they are signed out everywhere.");
  });

export const erase = (id: string, options: Options) =>
  withParlor(options, async (parlor) => {
    const player = await find(parlor, id);
    const { name } = player;
    if (!options.yes) {
      throw new Error(`This erases ${harmless(name)} for good. To go ahead, add --yes.`);
    }
    const refusal = await withProgress(() => "Still erasing", deletePlayer(parlor, player));
    if (refusal?.refused === "last-owner") {
      const groups = await readGroupsOnlyOwnedBy(parlor.db, id);
      const names = groups.map((group) => `${group.name} (${group.id})`).join(", ");
      const advice = "Have them make another member an owner first, or use parlor groups erase.";
      throw new Error(harmless(`${name} is the last owner of ${names}. ${advice}`));
    }
    orFail(refusal);
    print(options, { id, name }, `Erased ${name}. Earlier backups still hold them.`);
  });
