import { OPERATOR, operatorOverGroup } from "../../services/core/access";
import { ID_LENGTH } from "../../services/core/ids";
import { eraseGroupNow } from "../../services/features/operator/groups";
import { allGroups, readOwners } from "../../storage/census";
import { type Column, harmless, print, printList, withProgress } from "../output";
import { named } from "./names";
import { type Options, orFail, withParlor } from "./session";

interface ListedGroup {
  readonly id: string;
  readonly name: string;
  readonly memberCount: number;
  readonly owners: readonly { readonly id: string; readonly name: string }[];
}

const COLUMNS: Column<ListedGroup>[] = [
  ["Id", ID_LENGTH, ({ id }) => id],
  ["Members", 7, ({ memberCount }) => String(memberCount).padStart(7)],
  ["Name", 24, ({ name }) => name],
  ["Owners", 0, ({ owners }) => owners.map(({ id, name }) => `${name} (${id})`).join(", ")],
];

export const list = (options: Options) =>
  withParlor(options, ({ db }) => {
    async function* listed(): AsyncGenerator<ListedGroup> {
      for await (const group of named(allGroups(db), options.name)) {
        yield { ...group, owners: await readOwners(db, group.id) };
      }
    }
    return printList(options, COLUMNS, listed());
  });

export const erase = (id: string, options: Options) =>
  withParlor(options, async (parlor) => {
    const group = orFail(await operatorOverGroup(parlor, OPERATOR, id));
    const { name } = group;
    if (!options.yes) {
      throw new Error(
        `This erases ${harmless(name)} for good, with its managed members, challenges and games. ` +
          "To go ahead, add --yes.",
      );
    }
    let batches = 0;
    const erasing = eraseGroupNow(parlor, group, () => batches++);
    orFail(await withProgress(() => `Still erasing, after ${batches} batches`, erasing));
    print(options, { id, name }, `Erased ${name}. Earlier backups still hold it.`);
  });
